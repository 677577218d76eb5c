import type { Fixture, SharedField } from '#domain/fixtures/fixture.ts';
import { FORMATS } from '#domain/mechanics/bracket/formats.ts';
import { readMeeting } from '#domain/mechanics/bracket/from-fixture.ts';
import { bracketRules } from '#domain/mechanics/bracket/index.ts';
import { playTournament, type PlayoffMatchup } from '#domain/mechanics/bracket/tournament.ts';
import { drawBracket, type Calls, type SeededTeam } from '#domain/mechanics/bracket/tree.ts';
import { describeNewTeams } from '#domain/mechanics/one-sheet/setup.ts';
import { setupOf } from '#domain/mechanics/registry.ts';
import { playoffMatchups, readSeeds, type Seeding } from '#domain/mechanics/winner-pick/seeding.ts';
import { POOL_TYPES } from '#domain/pool-types/registry.ts';
import { diffGames } from '#domain/pools/game-edits.ts';
import { isDecided } from '#domain/pools/games.ts';
import { sameValue } from '#domain/pools/merge.ts';
import { withTiebreaker, type ScheduledGame } from '#domain/pools/schedule.ts';
import { isLimitedByPlay, type EditContext } from '#domain/pools/slot-edits.ts';
import { withWeekMarks } from '#domain/pools/week-marks.ts';
import { conflictAt } from '#domain/problem.ts';
import { Tx } from '#server/platform/database/database.ts';
import { catchUpWithFixtures } from '../../fixtures/link.ts';
import { applyGameEdits } from '../../manage/edit-games.ts';
import { resendSheets } from '../../picks/sheet.ts';
import { PoolGame } from '../../records/games.ts';
import type { LoadedPool } from '../engine.ts';
import { announceBoard } from '../loaded-pool.ts';
import { refitNumbers } from './refit-numbers.ts';

function setSeeding(tx: Tx, loaded: LoadedPool, seeding: Seeding | null) {
  if (sameValue(loaded.pool.seeding, seeding)) return;
  loaded.pool.seeding = seeding;
  announceBoard(tx, loaded);
}

const describeSeeds = (from: SeededTeam[], to: SeededTeam[]) =>
  describeNewTeams(bracketRules(POOL_TYPES['nfl-bracket']), from, to) ?? [];

/** Seeds only say which games are due. Each game is still added, and locks, by the usual rules. */
export async function saveSeeds(tx: Tx, loaded: LoadedPool, setup: unknown, context: EditContext) {
  const { pool } = loaded;
  if (!setupOf(pool)) return [];
  const [held, teams] = [pool.seeding?.teams ?? [], readSeeds(setup)];
  if (sameValue(held, teams)) return [];
  // Other seeds would take away the games that they no longer pair, with their picks.
  if (isLimitedByPlay(context))
    throw conflictAt(
      'edit_refused',
      'setup.teams',
      'Play has begun, so only an administrator can change the seeds',
    );
  setSeeding(tx, loaded, teams.length > 0 ? { teams, results: {} } : null);
  return [describeSeeds(held, teams)].flat();
}

const gameOf = (fixture: Fixture, week: string): ScheduledGame => ({
  gameId: fixture.id,
  fixtureId: fixture.id,
  week,
  title: fixture.title,
  homeTeam: fixture.homeTeam,
  awayTeam: fixture.awayTeam,
  neutralSite: fixture.neutralSite ?? false,
  gameTime: fixture.gameTime,
  pickDeadline: fixture.gameTime,
  timeConfirmed: true,
  isTiebreaker: false,
  spread: null,
});

/** A corrected result can undo a later matchup. Its game goes once the whole round is known again. */
function isUndone(game: PoolGame, matchups: PlayoffMatchup<PoolGame>[]) {
  const inRound = matchups.filter(({ week }) => week === game.week);
  const size = POOL_TYPES['nfl-playoffs'].rounds?.find(({ name }) => name === game.week)?.games;
  return (
    !isDecided(game) && inRound.length === size && !inRound.some(({ meeting }) => meeting === game)
  );
}

/** Adds each matchup that has become a fixture with a kickoff. */
export async function followPlayoffs(tx: Tx, loaded: LoadedPool, { field, fixtures }: SharedField) {
  const { pool, games: before } = loaded;
  const now = tx.now();
  const teams = (pool.tournament ? field?.teams : pool.seeding?.teams) as SeededTeam[] | undefined;
  const bracket = teams && drawBracket(FORMATS.nfl, teams);
  const entered = (field?.results ?? {}) as Calls;
  const seeding = bracket && { teams, results: playTournament(bracket, entered, fixtures).results };
  setSeeding(tx, loaded, seeding ?? null);
  if (!seeding || pool.status === 'settling') return { edits: [] };

  const matchups = playoffMatchups(pool, seeding, before, now);
  const games: ScheduledGame[] = before.filter(
    (game) => !game.fixtureId || !isUndone(game, matchups),
  );
  for (const { week, homeTeam, awayTeam, meeting } of matchups) {
    const fixture = fixtures.findLast((one) =>
      readMeeting(bracket, one)?.isBetween([homeTeam, awayTeam]),
    );
    const room = pool.rounds.find(({ name }) => name === week)?.games ?? Infinity;
    const full = games.filter((game) => game.week === week).length >= room;
    // An editor may have given the fixture's game other teams, and it keeps its id.
    const added = games.some(({ gameId }) => gameId === fixture?.id);
    if (fixture?.timeConfirmed && !meeting && !full && !added) games.push(gameOf(fixture, week));
  }
  const wanted = withWeekMarks(pool, withTiebreaker(pool, games), { pool, games: before, now });
  const edits = diffGames(before, wanted, 'nfl');
  if (edits.length === 0) return { edits: [] };
  const lostGames = await applyGameEdits(tx, loaded, edits, wanted);
  await resendSheets(tx, loaded, [...new Set([...lostGames, ...(await refitNumbers(tx, loaded))])]);
  await catchUpWithFixtures(tx, pool.id);
  return { edits: edits.map(({ message }) => message) };
}
