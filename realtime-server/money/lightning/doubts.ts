import { after } from '#server/platform/clock.ts';
import type { LightningNode } from './node.ts';
import { DAY, HOUR, MINUTE } from '#domain/time/display.ts';

// These figures say how far the site distrusts a doubted node.

/** A request can reach it late, so its "not found" is believed only this long after the expiry. */
export const LATE_REQUEST_MARGIN = 10 * MINUTE;

/** Alby Hub runs a request that reaches it this late. */
export const LATEST_REQUEST = 6 * HOUR;
/** An expired invoice is asked about again for this long. */
export const INVOICE_DOUBT = 7 * DAY;
/** So is a failed payment, for longer than any can stay in flight. */
export const PAYMENT_DOUBT = 21 * DAY;

export const firstRecheck = ({ doubted }: LightningNode, now: Date) =>
  doubted ? after(now, 10_000) : null;
