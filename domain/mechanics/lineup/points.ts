import { sum } from '../../collections.ts';
import type { ScoringRules } from '../../pool-types/pool-type.ts';
import { POINT } from '../../pools/standings.ts';

/** Each row holds the singular name, the plural name, and the worth of one in hundredths. */
export const STATISTICS = {
  passingYards: ['passing yard', 'passing yards', 4],
  passingTouchdowns: ['passing touchdown', 'passing touchdowns', 400],
  interceptions: ['interception', 'interceptions', -200],
  rushingYards: ['rushing yard', 'rushing yards', 10],
  rushingTouchdowns: ['rushing touchdown', 'rushing touchdowns', 600],
  receptions: ['reception', 'receptions', null],
  receivingYards: ['receiving yard', 'receiving yards', 10],
  receivingTouchdowns: ['receiving touchdown', 'receiving touchdowns', 600],
  otherTouchdowns: ['other touchdown', 'other touchdowns', 600],
  twoPointConversions: ['two-point conversion', 'two-point conversions', 200],
  fumblesLost: ['lost fumble', 'lost fumbles', -200],
  fieldGoalsUnder40: ['field goal under 40 yards', 'field goals under 40 yards', 300],
  fieldGoals40To49: ['field goal of 40 to 49 yards', 'field goals of 40 to 49 yards', 400],
  fieldGoals50Plus: ['field goal of 50 yards or more', 'field goals of 50 yards or more', 500],
  extraPoints: ['extra point', 'extra points', 100],
} as const;

export type Statistic = keyof typeof STATISTICS;

export const STATISTIC_IDS = Object.keys(STATISTICS) as Statistic[];

/** A line holds one player's week. A statistic that is absent is zero. */
export type StatLine = Partial<Record<Statistic, number>>;

export const RECEPTION_POINTS = [0, 0.5, 1] as const;

export const limitsOf = (statistic: Statistic) =>
  statistic.endsWith('Yards') ? { min: -200, max: 1000 } : { min: 0, max: 50 };

type Scored = { scoringRules: ScoringRules };

export const worthOf = (statistic: Statistic, { scoringRules }: Scored) =>
  STATISTICS[statistic][2] ?? Number(scoringRules.receptionPoints) * POINT;

function statisticInWords(statistic: Statistic, count: number) {
  const [one, many] = STATISTICS[statistic];
  return `${count} ${Math.abs(count) === 1 ? one : many}`;
}

/** Points are in hundredths. */
export const breakDown = (line: StatLine, pool: Scored) =>
  STATISTIC_IDS.flatMap((statistic) => {
    const count = line[statistic];
    if (!count) return [];
    return {
      statistic,
      inWords: statisticInWords(statistic, count),
      points: count * worthOf(statistic, pool),
    };
  });

export const pointsOf = (line: StatLine | null | undefined, pool: Scored) =>
  sum(breakDown(line ?? {}, pool).map(({ points }) => points));

/** Passing and kicking often come in separate files, so a line is laid over the one held. */
export function mergeStatLines(held: StatLine, sent: StatLine): StatLine {
  const merged = STATISTIC_IDS.map((id) => [id, sent[id] ?? held[id] ?? 0] as const);
  return Object.fromEntries(merged.filter(([, count]) => count !== 0));
}

export const lineInWords = (line: StatLine) =>
  STATISTIC_IDS.flatMap((id) => (line[id] ? statisticInWords(id, line[id]) : [])).join(', ') ||
  'nothing';
