import type { NavigateOptions } from '@tanstack/react-router';
import type { NotificationView } from '#domain/protocol/notifications.ts';

const TABS: Partial<Record<NotificationView['type'], string>> = {
  picks_due: 'picks',
  results_posted: 'leaderboard',
  announcement: 'chat',
};

/** A notification about a deleted pool has no page to open. */
export function destinationOf(
  { type, poolId }: NotificationView,
  isAdmin: boolean,
): NavigateOptions | undefined {
  if (type === 'field_wanted') return { to: '/admin/tournaments' };
  if (type === 'feed_trouble') return { to: '/admin/fixtures' };
  if (type === 'withdrawals_paused' || type === 'node_warning') return { to: '/admin/funds' };
  if (type === 'withdrawal_failed') return { to: '/wallet' };
  if (type === 'account_changed' || type === 'site_restored') return { to: '/settings' };
  if (!poolId) return type === 'pool_cancelled' ? undefined : { to: '/wallet' };
  return type === 'disputed' && isAdmin
    ? { to: '/admin', search: { pool: poolId } }
    : { to: '/pools/$id', params: { id: poolId }, hash: TABS[type] };
}
