import { formatSats } from '#domain/money/sats.ts';
import { countOf, ordinal } from '#domain/text.ts';
import { notify } from '#server/people/notifications/notify.ts';
import type { Tx } from '#server/platform/database/database.ts';
import type { Viewer } from '#server/platform/site.ts';
import { closePool } from '../lifecycle/close.ts';
import type { LoadedPool } from '../mechanics/engine.ts';
import { appendToLog } from '../records/log.ts';
import { SEASON } from '../records/prizes.ts';
import { placeEntrants } from '../standings/leaderboards.ts';
import { gradeTiebreakerGuesses } from '../standings/tiebreaker.ts';
import { awardPrizes } from './award.ts';
import { refundEveryone } from './refund.ts';

const WINNERS_NAMED = 10;

/** Credits the season's prizes and ends the pool. The whole pool must be locked. */
export async function payOutSeason(tx: Tx, loaded: LoadedPool, actor: Viewer | null) {
  const { pool, engine } = loaded;
  const { id: poolId } = pool;
  // Tallies are updated a result at a time, but money moves only on a full recount.
  await engine.recount(tx, loaded);
  await gradeTiebreakerGuesses(tx, loaded);

  const table = await placeEntrants(tx, pool);
  const winners = table
    .filter(({ prizeSats }) => prizeSats > 0)
    .map(({ contender: { id, userId }, rank, prizeSats: sats }) => ({
      entryId: id,
      userId,
      rank,
      sats,
    }));

  await awardPrizes(tx, pool, SEASON, winners);
  await notify(
    tx,
    winners.map(({ userId, rank, sats }) => ({
      userId,
      poolId,
      type: 'prize_won',
      title: `You won ${formatSats(sats)}`,
      message: `You finished ${ordinal(rank)} in ${pool.name}. The prize is in your balance.`,
    })),
  );

  const named = table
    .slice(0, Math.min(winners.length, WINNERS_NAMED))
    .map(({ contender, prizeSats }) => `${contender.username} ${formatSats(prizeSats)}`);
  const who = [...named, ...(winners.length > named.length ? ['and others'] : [])].join(', ');
  const message = `Paid ${formatSats(pool.prizePool)} to ${countOf(winners.length, 'winner')}: ${who}`;
  if (table.length > 0) await appendToLog(tx, poolId, actor, [{ kind: 'payout', message }]);
  else await refundEveryone(tx, pool, 'ended with no entrants');

  pool.winnerId = table[0]?.contender.userId ?? null;
  await closePool(tx, pool, 'completed');
}
