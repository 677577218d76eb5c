import { z } from 'zod';
import type { BoxScore } from '#domain/fixtures/fixture.ts';
import { nameKey } from '#domain/mechanics/lineup/player-cells.ts';
import type { StatLine, Statistic } from '#domain/mechanics/lineup/points.ts';
import { statLine } from '#domain/mechanics/lineup/results.ts';
import type { RosterPlayer } from '#domain/mechanics/lineup/roster-file.ts';
import { findTeam } from '#domain/sports/teams.ts';
import { UnreadableReply, parseReply } from './client.ts';

const teamNamed = z.object({ displayName: z.string() });

const category = z.object({
  name: z.string(),
  keys: z.array(z.string()),
  athletes: z.array(
    z.object({
      athlete: z.object({ id: z.string(), displayName: z.string() }),
      stats: z.array(z.string()),
    }),
  ),
});

const summary = z.object({
  header: z.object({
    id: z.string(),
    competitions: z.tuple(
      [z.object({ status: z.object({ type: z.object({ completed: z.boolean() }) }) })],
      z.unknown(),
    ),
  }),
  boxscore: z.object({
    players: z.array(z.object({ team: teamNamed, statistics: z.array(category) })).default([]),
  }),
  scoringPlays: z.array(z.object({ text: z.string().max(500), team: teamNamed })).default([]),
});

/** Field goals all start as under 40 yards here, and the scoring plays then sort them by length. */
const COLUMNS: Record<string, Record<string, Statistic>> = {
  passing: {
    passingYards: 'passingYards',
    passingTouchdowns: 'passingTouchdowns',
    interceptions: 'interceptions',
  },
  rushing: { rushingYards: 'rushingYards', rushingTouchdowns: 'rushingTouchdowns' },
  receiving: {
    receptions: 'receptions',
    receivingYards: 'receivingYards',
    receivingTouchdowns: 'receivingTouchdowns',
  },
  fumbles: { fumblesLost: 'fumblesLost' },
  kickReturns: { kickReturnTouchdowns: 'otherTouchdowns' },
  puntReturns: { puntReturnTouchdowns: 'otherTouchdowns' },
  kicking: {
    'fieldGoalsMade/fieldGoalAttempts': 'fieldGoalsUnder40',
    'extraPointsMade/extraPointAttempts': 'extraPoints',
  },
};

interface Athlete {
  feedId: string | null;
  name: string;
  team: string;
  line: StatLine;
}

function credit({ line }: Athlete, statistic: Statistic, count: number) {
  line[statistic] = (line[statistic] ?? 0) + count;
}

function readAthletes({ boxscore }: z.output<typeof summary>) {
  const athletes = new Map<string, Athlete>();
  for (const { team, statistics } of boxscore.players) {
    for (const { name, keys, athletes: rows } of statistics) {
      const columns = Object.entries(COLUMNS[name] ?? {});
      for (const { athlete, stats } of columns.length > 0 ? rows : []) {
        const { id: feedId, displayName } = athlete;
        const unseen = { feedId, name: displayName, team: team.displayName, line: {} };
        const found = athletes.get(feedId) ?? unseen;
        athletes.set(feedId, found);
        for (const [key, statistic] of columns) {
          const count = /^-?\d+(?=$|\/)/.exec(stats[keys.indexOf(key)] ?? '');
          if (!count) throw new UnreadableReply(`its ${name} statistics have no ${key}`);
          credit(found, statistic, Number(count[0]));
        }
      }
    }
  }
  return [...athletes.values()];
}

const FIELD_GOAL = /^(.+?) (\d+) (?:Yd|Yrd|yard)s? Field Goal/i;
const CONVERSION = /\((.+?) (?:Pass to (.+?)|Run|Rush) for Two-Point Conversion\)/i;
const RECOVERY = /^(.+?) (?:\d+ Yd )?Fumble (?:Recovery|Return)/i;

/**
 * Adds what only the words of the plays tell: distances, conversions and fumbles recovered for a
 * touchdown. Returns whether every play was understood.
 */
function addScoringPlays(athletes: Athlete[], plays: z.output<typeof summary>['scoringPlays']) {
  const named = (name: string, team: string) => {
    const found = athletes.find((one) => one.team === team && nameKey(one.name) === nameKey(name));
    const athlete = found ?? { feedId: null, name, team, line: {} };
    if (!found) athletes.push(athlete);
    return athlete;
  };
  let unplaced = athletes.reduce((count, { line }) => count + (line.fieldGoalsUnder40 ?? 0), 0);
  let unread = false;
  for (const { text, team } of plays) {
    const [, kicker, yards] = FIELD_GOAL.exec(text) ?? [];
    if (kicker) unplaced -= 1;
    if (kicker && Number(yards) >= 40) {
      const athlete = named(kicker, team.displayName);
      credit(athlete, 'fieldGoalsUnder40', -1);
      credit(athlete, Number(yards) >= 50 ? 'fieldGoals50Plus' : 'fieldGoals40To49', 1);
    }
    const [, recoverer] = RECOVERY.exec(text) ?? [];
    if (recoverer) credit(named(recoverer, team.displayName), 'otherTouchdowns', 1);
    const converters = CONVERSION.exec(text)?.slice(1).filter(Boolean) ?? [];
    for (const name of converters) credit(named(name, team.displayName), 'twoPointConversions', 1);
    // A name of one word could be anybody's.
    unread ||= converters.some((name) => !/^[^.\s]{2}.* |^\w\.\w\. /.test(name));
    unread ||= converters.length === 0 && /two.point/i.test(text) && !/fail|no good/i.test(text);
  }
  return unplaced === 0 && !unread;
}

/** Reads the lines of the site's players. A final box score is refused if any play was not read. */
export function readBoxScore(reply: unknown, feedId: string, players: RosterPlayer[]): BoxScore {
  const game = parseReply(summary, reply);
  const final = game.header.competitions[0].status.type.completed;
  if (game.header.id !== feedId) throw new UnreadableReply('its box score is of another game');
  const athletes = readAthletes(game);
  const whole = addScoringPlays(athletes, game.scoringPlays) && game.boxscore.players.length === 2;
  if (final && !whole)
    throw new UnreadableReply('its scoring plays do not agree with its box score');

  const lines = athletes.flatMap(({ feedId: id, name, team, line }) => {
    const teamName = findTeam('nfl', team)?.name;
    const player =
      players.find((known) => id !== null && known.feedId === id) ??
      players.find((known) => known.team === teamName && nameKey(known.name) === nameKey(name));
    const counted = Object.entries(line).filter(([, count]) => count !== 0);
    return player ? [[player.id, parseReply(statLine, Object.fromEntries(counted))] as const] : [];
  });
  return { lines: Object.fromEntries(lines), final };
}
