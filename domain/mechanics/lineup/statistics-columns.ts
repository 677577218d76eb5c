import { foldHeading, isNumber, list } from '../../files/cells.ts';
import type { Layout, Meaning } from '../../files/columns.ts';
import { PLAYER_COLUMNS } from './player-cells.ts';
import { STATISTIC_IDS, STATISTICS, type Statistic } from './points.ts';

/** A statistic has one column under any of these headings, or else is the sum of its `PARTS`. */
const WHOLES: Record<Statistic, string> = {
  passingYards: 'pass yds, pass yards, passing yds, pass yd',
  passingTouchdowns: 'passing tds, passing td, pass td, pass tds',
  interceptions: 'passing interceptions, passing int, pass int, int, ints',
  rushingYards: 'rush yds, rush yards, rushing yds, rush yd',
  rushingTouchdowns: 'rushing tds, rushing td, rush td, rush tds',
  receptions: 'receiving rec, rec, catches',
  receivingYards: 'rec yds, rec yards, receiving yds, rec yd',
  receivingTouchdowns: 'receiving tds, receiving td, rec td, rec tds',
  otherTouchdowns: 'other tds, other td',
  twoPointConversions: '2pt, 2pt conversions, 2pc, 2pm',
  fumblesLost: 'lost fumbles, fum lost, fl',
  fieldGoalsUnder40: 'fg 0-39, fg under 40',
  fieldGoals40To49: 'fg made 40 49, fg 40-49',
  fieldGoals50Plus: 'fg 50+',
  extraPoints: 'pat made, xpm, xp, pat',
};

/** As nflverse and Pro-Football-Reference divide them. */
export const PARTS: Partial<Record<Statistic, string[]>> = {
  otherTouchdowns: list('special_teams_tds, fumble_recovery_tds, kick_returns_td, punt_returns_td'),
  twoPointConversions: list(
    'passing_2pt_conversions, rushing_2pt_conversions, receiving_2pt_conversions',
  ),
  fumblesLost: list('sack_fumbles_lost, rushing_fumbles_lost, receiving_fumbles_lost'),
  fieldGoalsUnder40: list('fg_made_0_19, fg_made_20_29, fg_made_30_39'),
  fieldGoals50Plus: list('fg_made_50_59, fg_made_60_'),
};

function figure(words: string, headings: string[], unless: string[] = []): Meaning {
  const label = words.replace(/^./, (first) => first.toUpperCase());
  return { label, headings: [headings], fits: isNumber, ifRivals: 'neither', unless };
}

const FIGURES = Object.fromEntries([
  ...STATISTIC_IDS.map((id) => [id, figure(STATISTICS[id][1], [id, ...list(WHOLES[id])])] as const),
  ...Object.entries(PARTS).flatMap(([whole, parts]) =>
    parts.map((part) => [part, figure(part.replaceAll('_', ' ').trim(), [part], [whole])] as const),
  ),
]);

/** Attempts, averages, ranks, ids and other people's fantasy points. */
const UNSCORED =
  /^(?:|no|rk|rank|age|g|gp|gs|games|bye|year|fum|fmb|fumbles|sk|rt|ret|ya|yr|yt|yg|yp[acr]|20\+|fga|xpa)$|(?:att|attempts|cmp|comp|completions|pct|avg|rate|rating|rtg|qbr|sacks?|sackyards|lng|lg|long|tgts?|targets|car|carries|snaps|pts|ptsg|points|ppr|id|rost)$|^fantasy/;

/** Pro-Football-Reference follows the sacks with the yards that they lost. */
const afterSacks = (cells: readonly string[], at: number) =>
  /^sk$/i.test(cells[at - 1] ?? '') && /^yds$/i.test(cells[at] ?? '');

export const STATISTICS_TABLE: Layout<string> = {
  meanings: {
    ...PLAYER_COLUMNS,
    ...FIGURES,
    season: { label: 'Season', headings: [['season', 'year']] },
  },
  needs: 'a column for the player, and one for each statistic, such as passing_yards',
  suffices: (has) => (has('id') || has('name')) && Object.keys(FIGURES).some(has),
  reword: (cells) => cells.map((cell, at) => (afterSacks(cells, at) ? 'sack yards' : cell)),
  cannotScore: (cells, at) =>
    afterSacks(cells, at) ||
    UNSCORED.test(foldHeading(cells[at]?.slice(0, 60) || 'unnamed')) ||
    // nflverse's files have every statistic that scores, among dozens that do not.
    ['player_id', 'season', 'season_type'].every((name) => cells.includes(name)),
};
