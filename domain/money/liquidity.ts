import { z } from 'zod';
import { countOf } from '../text.ts';
import { formatSats } from './sats.ts';

export const liquidity = z.object({
  spendable: z.int().describe("What can leave now, once each channel's reserve is kept back"),
  receivable: z.int().describe('What can still be paid in'),
  unfundedReserve: z.int().describe('Sats that would go to fill reserves, and so could not leave'),
  activeChannels: z.int(),
  offlineChannels: z.int(),
});

export type Liquidity = z.output<typeof liquidity>;

export const nodeWarning = z.object({
  code: z.string(),
  urgent: z.boolean().describe('Whether payments can fail already'),
  message: z.string(),
});

export type NodeWarning = z.output<typeof nodeWarning>;

/** Room to receive is low once it is under this share of all that the channels can carry. */
const LOW_ROOM_SHARE = 0.2;

function sendingWarning({ spendable, unfundedReserve, offlineChannels }: Liquidity, owed: number) {
  if (spendable < owed) {
    const remedy = offlineChannels
      ? `That leaves out ${countOf(offlineChannels, 'offline channel')}, so look there first.`
      : `Add ${formatSats(owed - spendable + unfundedReserve)} of your own to its channels.`;
    return {
      code: 'cannot_pay_all',
      urgent: true,
      message:
        `Only ${formatSats(spendable)} can leave the node, and players are owed ${formatSats(owed)}. ` +
        remedy,
    };
  }
  const missing = unfundedReserve - (spendable - owed);
  if (missing <= 0) return undefined;
  return {
    code: 'reserve_unfunded',
    urgent: false,
    message:
      `A channel keeps a reserve, so up to ${formatSats(missing)} that players pay in next could ` +
      'not be paid out. Pay that much of your own into the node first.',
  };
}

function receivingWarning({ spendable, receivable }: Liquidity) {
  if (receivable > 0 && receivable >= LOW_ROOM_SHARE * (spendable + receivable)) return undefined;
  const advice = 'Have another channel opened to it.';
  return receivable === 0
    ? { code: 'no_room', urgent: true, message: `The node has no room to receive. ${advice}` }
    : {
        code: 'low_room',
        urgent: false,
        message: `The node has room to receive only ${formatSats(receivable)} more. ${advice}`,
      };
}

/** `owed` leaves out withdrawals under way, whose sats have already left the spendable figure. */
export function liquidityWarnings(held: Liquidity, owed: number): NodeWarning[] {
  if (held.activeChannels === 0) {
    const offline = held.offlineChannels
      ? ` (${countOf(held.offlineChannels, 'peer')} offline)`
      : '';
    const message = `The node has no active channel${offline}, so nothing can be paid in or out.`;
    return [{ code: 'no_channel', urgent: true, message }];
  }
  return [sendingWarning(held, owed), receivingWarning(held)].filter((each) => each !== undefined);
}
