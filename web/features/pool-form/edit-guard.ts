import { mechanicOf } from '#domain/mechanics/registry.ts';
import { typeOf } from '#domain/pool-types/registry.ts';
import { diffGames } from '#domain/pools/game-edits.ts';
import { scheduledLock, slotOfGame } from '#domain/pools/games.ts';
import type { HeldPicks } from '#domain/pools/held-picks.ts';
import { byGameId } from '#domain/pools/merge.ts';
import { checkSlotEdits } from '#domain/pools/slot-edits.ts';
import { isLocked } from '#domain/pools/slots.ts';
import type { GameView, PoolView } from '#domain/protocol/pool-views.ts';
import { faultsOf } from '#web/ui/forms.ts';
import { instantOf, type GameValues } from './values.ts';

export interface SavedPool {
  pool: PoolView;
  games: readonly GameView[];
  byAdmin: boolean;
  held: HeldPicks;
}

/** A guard says why a game may not replace `held`, or be added if nothing is held. */
export type GameGuard = (next: GameValues, held?: GameValues) => string | undefined;

const toDate = (time: string | null) => (time ? new Date(time) : null);

const withDates = <Game extends GameValues>(game: Game, read: (time: string) => Date) => ({
  ...game,
  gameTime: read(game.gameTime),
  pickDeadline: read(game.pickDeadline),
});

export const storedGame = (game: GameView) => ({
  ...withDates(game, (time) => new Date(time)),
  locksAt: toDate(game.locksAt),
});

/** The server's own checks run a game at a time, so that one refusal does not fail a whole file. */
export function editGuard(poolType: string, now: Date, saved?: SavedPool): GameGuard {
  const stored = (saved?.games ?? []).map(storedGame);
  const storedAs = byGameId(stored);
  const context = saved && {
    pool: { ...saved.pool, lockedThrough: toDate(saved.pool.lockedThrough) },
    slots: stored.map(slotOfGame),
    held: saved.held,
    byAdmin: saved.byAdmin,
    now,
  };

  return (values, held) => {
    const old = storedAs.get(values.gameId);
    const next = { ...withDates(values, instantOf), fixtureId: old?.fixtureId ?? null };
    if (old && context && isLocked(old, context.pool, now)) return 'It has locked';
    if (!held && scheduledLock(next) <= now) return 'It is too late to pick';
    const unfit = mechanicOf({ poolType }).whyGamesUnfit?.([next], { practice: true });
    if (unfit || !context) return unfit;
    const edits = diffGames(old ? [old] : [], [next], typeOf({ poolType }).league);
    const moves = edits.filter(({ lineOnly }) => !lineOnly);
    return Object.values(faultsOf(() => checkSlotEdits(moves, context)))[0];
  };
}
