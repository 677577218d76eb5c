import { notifyCrowd } from '#server/people/notifications/crowds.ts';
import { randomUUID } from 'node:crypto';
import { groupBy, sum } from '#domain/collections.ts';
import { formatSats } from '#domain/money/sats.ts';
import { entryName, youOrEntry } from '#domain/pools/entries.ts';
import type { Placed } from '#domain/pools/standings.ts';
import { countOf } from '#domain/text.ts';
import { queuePayouts } from '#server/money/withdrawals/payouts.ts';
import { Tx } from '#server/platform/database/database.ts';
import { json, sql } from '#server/platform/database/sql.ts';
import type { Entrant } from '../records/entrants.ts';
import type { Pool } from '../records/pool.ts';
import { changePot } from '../records/pot.ts';
import type { StoredScores } from '../records/prizes.ts';

type Winner = Placed<Pick<Entrant, 'id' | 'userId' | 'username' | 'teamName'>>;

interface Period {
  name: string;
  scores?: StoredScores;
}

/** Records a period's awards and credits them. A period that has been paid cannot be paid again. */
export async function payPeriod(tx: Tx, pool: Pool, { name, scores }: Period, winners: Winner[]) {
  const period = await tx.one<{ id: string }>(sql`
    insert into prize_periods (pool_id, name, paid, scores)
    values (${pool.id}, ${name}, true, ${scores ? json(scores) : null})
    on conflict (pool_id, name) do update set paid = true where not prize_periods.paid returning id`);
  const awards = winners.map(({ contender: { id: entryId, userId }, prizeSats: sats }) => ({
    id: randomUUID(),
    entryId,
    userId,
    sats,
  }));
  await tx.rows(sql`
    insert into prize_awards (period_id, id, entry_id, sats) select ${period.id}, *
    from jsonb_to_recordset(${json(awards)}) as (id uuid, "entryId" uuid, sats bigint)`);
  const prizes = awards.map((won) => ({ key: `prize:${won.id}`, kind: 'prize', ...won }) as const);
  await changePot(tx, pool, prizes);
  // One person's prizes are sent on together, for one routing fee.
  const payouts = [...groupBy(awards, ({ userId }) => userId)].map(([userId, own]) => ({
    userId,
    sats: sum(own.map(({ sats }) => sats)),
  }));
  await queuePayouts(tx, pool.id, payouts);
}

/** `feat` follows the entry's name, as in "won Week 3". */
export function tellWinners(tx: Tx, pool: Pool, winners: Winner[], feat: (rank: number) => string) {
  // One person's entries that did the same share a notice, since they may hold 100 squares.
  const alike = groupBy(winners, ({ contender, rank }) => `${contender.userId} ${rank}`);
  const notices = [...alike.values()].flatMap((own) => {
    const [first] = own;
    if (!first) return [];
    const who =
      own.length > 1 ? `${own.length} of your entries` : youOrEntry(pool, first.contender);
    return {
      userId: first.contender.userId,
      poolId: pool.id,
      type: 'prize_won' as const,
      title: `You won ${formatSats(sum(own.map(({ prizeSats }) => prizeSats)))}`,
      message: `${who} ${feat(first.rank)} in ${pool.name}. The prize is in your balance.`,
    };
  });
  return notifyCrowd(tx, notices);
}

const WINNERS_NAMED = 10;

/** Words a payment for the pool's log. `what` follows the sum, as in " for Week 3". */
export function describePayment(pool: Pool, winners: Winner[], what = '') {
  const named = winners
    .slice(0, WINNERS_NAMED)
    .map(({ contender, prizeSats }) => `${entryName(pool, contender)} ${formatSats(prizeSats)}`);
  const who = [...named, ...(winners.length > named.length ? ['and others'] : [])].join(', ');
  const total = formatSats(sum(winners.map(({ prizeSats }) => prizeSats)));
  return `Paid ${total}${what} to ${countOf(winners.length, 'winner')}: ${who}`;
}
