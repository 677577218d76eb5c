import { mechanicOf } from '../mechanics/registry.ts';
import type { PoolRound } from '../pool-types/pool-type.ts';
import { countOf } from '../text.ts';
import { formatDate } from '../time/display.ts';
import { emptyWeeks } from './empty-weeks.ts';
import { byKickoff, countingGames, matchupName, type Game } from './games.ts';
import { formatMinutes } from './review.ts';
import { weekName, weekNumbersIn, type WeekSpan } from './weeks.ts';

type Planned = WeekSpan & {
  poolType: string;
  free?: boolean;
  weeklyPrizePercent?: number;
  rounds?: readonly PoolRound[];
};
type PlannedGame = Pick<Game, 'gameId' | 'week' | 'awayTeam' | 'homeTeam' | 'gameTime'>;

/** Names the weeks at the pool's end that have no games, which it would wait for. */
function awaitedWeeks(span: WeekSpan, games: readonly PlannedGame[]) {
  const slots = games.map(({ gameId, week, gameTime }) => ({
    key: gameId,
    week,
    locksAt: gameTime,
    decided: false,
  }));
  const awaited = emptyWeeks(span, slots).filter(({ skipsAt }) => skipsAt === null);
  const from = awaited[0]?.number;
  if (span.lastWeek === null || from === undefined) return undefined;
  return from === span.lastWeek ? weekName(from) : `Weeks ${from} to ${span.lastWeek}`;
}

function afterLastGame(games: readonly PlannedGame[]) {
  const last = games.toSorted(byKickoff).at(-1);
  if (!last) return 'when the games that you add all have a result';
  const day = last.gameTime.toJSON() ? `, ${formatDate(last.gameTime)}` : '';
  const named = last.awayTeam && last.homeTeam ? `, ${matchupName(last)}` : '';
  const which =
    games.length === 1 ? 'its only game' : `the last of its ${countOf(games.length, 'game')}`;
  return `with ${which}${named} (${last.week}${day})`;
}

/** A single round of no stated size ends with the games that it is given. */
function afterLastRound({ rounds = [] }: Planned) {
  const last = rounds.at(-1);
  return last && (rounds.length > 1 || last.games)
    ? `when its last round, ${last.name}, is complete`
    : undefined;
}

export function endingInWords(pool: Planned, all: readonly PlannedGame[], reviewMinutes: number) {
  const games = countingGames(pool, all);
  const { endsWhen, periodPercents } = mechanicOf(pool);
  const own = afterLastRound(pool) ?? endsWhen?.(pool);
  const empty = own && games.length === 0 ? undefined : awaitedWeeks(pool, games);
  const when = own ?? (empty ? `after Week ${pool.lastWeek}` : afterLastGame(games));
  const paid = reviewMinutes > 0 ? `${formatMinutes(reviewMinutes)} later` : 'at once';
  const pot =
    pool.weeklyPrizePercent || periodPercents
      ? 'what is left of the prize pool'
      : 'the whole prize pool';
  const ends = `This pool ends ${when}${pool.free ? '' : `, and pays ${pot} ${paid}`}.`;

  if (empty) return `${ends} It will wait for you to add the games of ${empty}.`;
  const last = games.toSorted(byKickoff).at(-1);
  const endsOnRound = !own && !pool.rounds?.length && last && weekNumbersIn([last]).length === 0;
  return endsOnRound ? `${ends} It does not wait for any round that is not listed here.` : ends;
}
