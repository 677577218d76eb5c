import { mechanicOf } from '#domain/mechanics/registry.ts';
import { storedSlotOf } from '#domain/pools/game-edits.ts';
import { NO_PICKS } from '#domain/pools/held-picks.ts';
import { byGameId } from '#domain/pools/merge.ts';
import { whyOnlyTimesCanChange } from '#domain/pools/slot-edits.ts';
import { serverNow, useIsLocked } from '#web/live/clock.ts';
import type { PoolState } from '#web/live/hooks.ts';
import { storedGame, type SavedPool } from './edit-guard.ts';
import { usePickCounts } from './use-pick-counts.ts';
import type { GameValues } from './values.ts';

export interface GameLimit {
  reason: string;
  /** A movable game can still have its times changed, but nothing else. */
  movable: boolean;
}

export function useGameLimits({ pool, games, may }: PoolState) {
  const byAdmin = may.includes('overrule');
  const isLocked = useIsLocked(pool, games);
  const limited = pool.currentParticipants > 0 && !byAdmin;
  const begun = limited && isLocked(pool.startDate);
  const held = usePickCounts(pool, begun && mechanicOf(pool).usesGames);
  const stored = byGameId(games);

  function limitOn({ gameId }: GameValues): GameLimit | undefined {
    const game = stored.get(gameId);
    if (!game || !limited) return undefined;
    if (isLocked(game.locksAt)) return { reason: 'Locked', movable: false };
    if (!begun) return undefined;
    if (!held) return { reason: 'Play has begun.', movable: true };
    const why = whyOnlyTimesCanChange(storedSlotOf(storedGame(game)), {
      held,
      now: new Date(serverNow()),
    });
    return why && { reason: `Play has begun and this game ${why}.`, movable: true };
  }

  const saved: SavedPool = { pool, games, byAdmin, held: held ?? NO_PICKS };
  return { limitOn, saved };
}
