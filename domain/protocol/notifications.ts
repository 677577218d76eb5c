import { z } from 'zod';
import { id, isoTime, nextCursor, pageQuery, timedText } from './fields.ts';
import type { RouteTable } from './route.ts';

const NOTIFICATION_TYPES = [
  'pool_joined',
  'payment_received',
  'results_posted',
  'results_overdue',
  'games_changed',
  'picks_due',
  'auto_picked',
  'house_rules',
  'staff',
  'gift',
  'announcement',
  'feed_trouble',
  'late_picks',
  'invited',
  'disputed',
  'dispute_decided',
  'split',
  'life_lost',
  'eliminated',
  'restored',
  'rebuy_open',
  'prize_won',
  'refund',
  'pool_cancelled',
  'pool_unfunded',
  'pool_waiting',
  'field_wanted',
  'squares',
  'picks_seen',
  'payout_sent',
  'withdrawal_failed',
  'payout_address_changed',
  'account_changed',
  'withdrawals_paused',
  'node_warning',
  'balance_adjusted',
  'site_restored',
] as const;

export type NotificationType = (typeof NOTIFICATION_TYPES)[number];

export const notificationView = z
  .object({
    id: z.string(),
    userId: z.string(),
    poolId: z.string().nullable(),
    type: z.enum(NOTIFICATION_TYPES),
    title: z.string(),
    message: z.string(),
    timed: timedText,
    until: isoTime.nullable().describe('When the wait or the offer that it tells of ends'),
    read: z.boolean(),
    createdAt: isoTime,
  })
  .meta({ id: 'Notification' });

export type NotificationView = z.output<typeof notificationView>;

export const notificationRoutes = {
  'GET /api/notifications/:userId': {
    summary: 'My notifications, newest first',
    access: 'user',
    params: z.object({ userId: id }),
    query: pageQuery,
    response: z.object({ notifications: z.array(notificationView), nextCursor }),
  },
  'PUT /api/notifications/read': {
    summary: 'Mark all my notifications read',
    access: 'user',
    response: z.object({}),
  },
  'PUT /api/notifications/:id/read': {
    summary: 'Mark one notification read',
    access: 'user',
    params: z.object({ id }),
    response: z.object({}),
  },
} as const satisfies RouteTable;
