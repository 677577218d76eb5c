import { groupBy } from '../collections.ts';
import { conflict } from '../problem.ts';
import type { GameInput } from '../protocol/pool-input.ts';
import type { League } from '../sports/teams.ts';
import { formatTime } from '../time/display.ts';
import { matchupName, scheduledLock } from './games.ts';
import { linkGame, sameMatchup, type FixtureOf, type StoredGame } from './schedule.ts';

interface Context {
  games: readonly StoredGame[];
  byAdmin: boolean;
  fixtureOf?: FixtureOf;
}

/**
 * Matches each sent game to a stored one: by row id, by `gameId`, or as the same meeting in the
 * same week. So a new id neither clears picks nor gets round a frozen line or a lock.
 */
function storedFinder(sent: readonly GameInput[], stored: readonly StoredGame[], league?: League) {
  const byId = new Map(stored.map((game) => [game.id, game]));
  const byGameId = new Map(stored.map((game) => [game.gameId, game]));
  const found = new Map(
    sent.map((game) => [game, byId.get(game.id ?? '') ?? byGameId.get(game.gameId)]),
  );
  const named = new Set(found.values());
  const unnamed = groupBy(
    stored.filter((game) => !named.has(game)),
    ({ week }) => week,
  );
  for (const [game, old] of found) {
    const inWeek = unnamed.get(game.week ?? '') ?? [];
    const at = old ? -1 : inWeek.findIndex((other) => sameMatchup(league, other, game));
    if (at >= 0) found.set(game, inWeek.splice(at, 1)[0]);
  }
  return (game: GameInput) => found.get(game);
}

/** Fills in what each game of an edit leaves out, from the stored game that it stands for. */
export function completeGames(
  sent: readonly GameInput[],
  { games: stored, fixtureOf, byAdmin }: Context,
  league?: League,
): GameInput[] {
  const storedAs = storedFinder(sent, stored, league);
  // The flag is kept by game, because a game that is imported again comes without it.
  const flagged = new Set(sent.filter(({ isTiebreaker }) => isTiebreaker).map(storedAs));
  return sent.map((game) => {
    const old = storedAs(game);
    if (!old) return linkGame(game, fixtureOf);
    const sameTeams = sameMatchup(league, old, game);
    const retimed = old.gameTime.getTime() !== game.gameTime.getTime();
    const completed = {
      ...game,
      gameId: old.gameId,
      fixtureId: sameTeams ? old.fixtureId : null,
      week: game.week ?? old.week,
      title: game.title === undefined ? old.title : game.title,
      neutralSite: game.neutralSite ?? old.neutralSite,
      homeFirst: game.homeFirst ?? old.homeFirst,
      spread: game.spread === undefined && sameTeams ? old.spread : game.spread,
      timeConfirmed: game.timeConfirmed ?? (retimed || old.timeConfirmed),
      isTiebreaker: flagged.size > 0 ? flagged.has(old) : (game.isTiebreaker ?? old.isTiebreaker),
    };
    const untouched = sameTeams && !retimed && +old.pickDeadline === +game.pickDeadline;
    if (untouched) return completed;
    const linked = linkGame(completed, fixtureOf);
    if (byAdmin && retimed && scheduledLock(linked) < scheduledLock(completed)) {
      const starts = `${matchupName(old)} is a real fixture that starts ${formatTime(linked.pickDeadline)}`;
      throw conflict('edit_refused', `${starts}. Move it on the Fixtures page`);
    }
    return linked;
  });
}
