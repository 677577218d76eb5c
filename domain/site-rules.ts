import { formatSats } from './money/sats.ts';

/** The operator decides these in the console, while the site runs. */
export interface SiteRules {
  name: string;
  contact: string | null;
  ageNotice: string | null;
  registration: 'open' | 'invite' | 'closed';
  /** Administrators can always create pools. */
  poolCreators: 'everyone' | 'approved';
  largestPool: number | null;
  depositCap: DepositCap | null;
}

export type DepositCap = Record<'sats' | 'days', number>;

export const PRODUCT_NAME = 'Stackwins';

export const DEFAULT_RULES: SiteRules = {
  name: PRODUCT_NAME,
  contact: null,
  ageNotice: null,
  registration: 'open',
  poolCreators: 'everyone',
  largestPool: null,
  depositCap: null,
};

export const describeDepositCap = ({ sats, days }: DepositCap) =>
  `${formatSats(sats)} in any ${days === 1 ? '24 hours' : `${days} days`}`;

export const mayCreatePools = (
  user: { isAdmin: boolean; mayCreatePools?: boolean },
  { poolCreators }: Pick<SiteRules, 'poolCreators'>,
) => poolCreators === 'everyone' || user.isAdmin || Boolean(user.mayCreatePools);

export const ONLY_APPROVED_CREATORS =
  'On this site, only people whom the operator has approved can create pools';
export const REGISTRATION_CLOSED = 'This site is not taking new accounts';

/** People paste a whole link as often as its code. */
export const inviteCodeIn = (text: string) =>
  /(?:[?&]invite=|\/(?:invite|gift)\/)([\w-]+)/.exec(text)?.[1];

const OWN_AFFAIRS =
  /^\w+ \/api\/(?:auth|mail|notifications|reminders|wallet|withdrawals|practice)\b/;

/** These routes concern only the caller's own account and sats. */
export const isOwnAffair = (routeKey: string) => OWN_AFFAIRS.test(routeKey);

/** A suspended player's entries and gifts stand, so they can still defend them. */
export const isOpenToSuspended = (routeKey: string) =>
  isOwnAffair(routeKey) ||
  ['POST /api/pools/:id/disputes', 'DELETE /api/pools/:id/gifts/:giftId'].includes(routeKey);

/** A pool that is run again may be as large as before, unless the operator has set a limit. */
export const largestNewPool = (
  site: Pick<SiteRules, 'largestPool'> & { maxPoolSizeOnCreate: number },
  original: { maxParticipants: number } | null | undefined,
) => Math.max(site.maxPoolSizeOnCreate, site.largestPool ? 0 : (original?.maxParticipants ?? 0));
