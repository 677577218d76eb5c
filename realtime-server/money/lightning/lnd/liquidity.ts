import { sum } from '#domain/collections.ts';
import type { Liquidity } from '#domain/money/liquidity.ts';
import type { LndChannel } from './protocol.ts';

// From BOLT 3: the weight of the transaction that would close a channel with anchors, which is the
// heaviest kind, and what each payment in flight adds to it. LND's `commit_weight` is not this.
const CLOSING_WEIGHT = 1124;
const HTLC_WEIGHT = 172;

/**
 * Whoever opened a channel pays for closing it, and keeps back enough to do so at twice today's fee
 * rate with two payments in flight. Today's fee is already left out of the balance that LND reports.
 */
function feeBuffer({ fee_per_kw }: LndChannel) {
  const feeFor = (weight: number) => Math.floor((Number(fee_per_kw) * weight) / 1000);
  return feeFor(2 * (CLOSING_WEIGHT + 2 * HTLC_WEIGHT)) - feeFor(CLOSING_WEIGHT);
}

/** What this side could send. It is negative while the side holds less than it must keep. */
const freeLocally = (channel: LndChannel) =>
  Number(channel.local_balance) -
  Number(channel.local_constraints?.chan_reserve_sat ?? 0) -
  (channel.initiator ? feeBuffer(channel) : 0);

const freeRemotely = (channel: LndChannel) =>
  Number(channel.remote_balance) -
  Number(channel.remote_constraints?.chan_reserve_sat ?? 0) -
  (channel.initiator ? 0 : feeBuffer(channel));

/** A channel whose peer is offline can neither send nor receive. */
export function liquidityOf(channels: LndChannel[]): Liquidity {
  const active = channels.filter((channel) => channel.active);
  const total = (satsIn: (channel: LndChannel) => number) =>
    sum(active.map((channel) => Math.max(0, satsIn(channel))));
  return {
    spendable: total(freeLocally),
    receivable: total(freeRemotely),
    unfundedReserve: total((channel) => -freeLocally(channel)),
    activeChannels: active.length,
    offlineChannels: channels.length - active.length,
  };
}
