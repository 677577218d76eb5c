import { sum } from '#domain/collections.ts';
import type { Liquidity } from '#domain/money/liquidity.ts';
import type { LndChannel } from './protocol.ts';

// BOLT 3 gives these weights for the transaction that closes a channel with anchors (the heaviest
// kind) and for each payment in flight. LND's `commit_weight` is a different figure.
const CLOSING_WEIGHT = 1124;
const HTLC_WEIGHT = 172;

/**
 * Whoever opened a channel pays for closing it, and keeps back enough to do so at twice today's fee
 * rate with two payments in flight. The balance that LND reports already excludes today's fee.
 */
function feeBuffer({ fee_per_kw }: LndChannel) {
  const feeFor = (weight: number) => Math.floor((Number(fee_per_kw) * weight) / 1000);
  return feeFor(2 * (CLOSING_WEIGHT + 2 * HTLC_WEIGHT)) - feeFor(CLOSING_WEIGHT);
}

/** Returns what this side could send, which is negative while it holds less than it must keep. */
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
