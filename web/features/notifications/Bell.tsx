import { useNavigate } from '@tanstack/react-router';
import { clsx } from 'clsx';
import { Bell as BellIcon } from 'lucide-react';
import { Popover } from 'radix-ui';
import { useState } from 'react';
import type { NotificationView } from '#domain/protocol/notifications.ts';
import { formatAge, formatTime } from '#domain/time/display.ts';
import { inReadersZone } from '#domain/time/timed-text.ts';
import { api } from '#web/live/api.ts';
import { useClock } from '#web/live/clock.ts';
import { useAccount } from '#web/live/hooks.ts';
import { Button, buttonClass } from '#web/ui/Button.tsx';
import { leaveFocusOnPage } from '#web/ui/focus.ts';
import { Loading } from '#web/ui/states.tsx';
import { useAction } from '#web/ui/toast.ts';
import { MENU_PANEL } from '../shell/menu.ts';
import { destinationOf } from './destination.ts';

/** Joins would be too frequent to read out, and a payment has its own toast. */
const UNANNOUNCED = new Set(['pool_joined', 'payment_received']);

function Item({ notification, onOpen }: { notification: NotificationView; onOpen: () => void }) {
  const { title, until, read, createdAt } = notification;
  const age = useClock((now) => formatAge(now - Date.parse(createdAt)));
  return (
    <li>
      <button
        type="button"
        onClick={onOpen}
        className={clsx(
          'flex w-full gap-2.5 px-4 py-3 text-left text-sm -outline-offset-2 hover:bg-raised',
          !read && 'bg-orange-wash',
        )}
      >
        <span className={clsx('mt-1.5 size-2 shrink-0 rounded-full', !read && 'bg-accent')}>
          {!read && <span className="sr-only">Unread:</span>}
        </span>
        <span className="grid min-w-0 flex-1 grid-cols-[1fr_auto] gap-x-2 gap-y-0.5">
          <span className="font-semibold">{title}</span>
          <span className="text-xs/5 text-muted">{age}</span>
          <span className="col-span-2 text-muted">{inReadersZone(notification)}</span>
          {until && <span className="col-span-2 text-muted">Until {formatTime(until)}</span>}
        </span>
      </button>
    </li>
  );
}

/** A screen reader is told only of notifications that came after the page was opened. */
function Arrival({ notifications }: { notifications: NotificationView[] }) {
  const [known] = useState(() => new Set(notifications.map(({ id }) => id)));
  const newest = notifications.find(({ id, type }) => !known.has(id) && !UNANNOUNCED.has(type));
  return (
    <span aria-live="polite" className="sr-only">
      {newest && <span key={newest.id}>New notification: {newest.title}</span>}
    </span>
  );
}

export function Bell() {
  const account = useAccount().state;
  const notifications = account?.notifications ?? [];
  const unread = notifications.filter(({ read }) => !read).length;
  const [open, setOpen] = useState(false);
  const navigate = useNavigate();
  const { run } = useAction('Error', 'Could not mark that as read.');

  function visit(notification: NotificationView) {
    const { id, read } = notification;
    setOpen(false);
    if (!read) run(() => api('PUT /api/notifications/:id/read', { params: { id } }));
    const destination = destinationOf(notification, account?.user.isAdmin ?? false);
    if (destination) void navigate(destination);
  }

  return (
    <Popover.Root open={open} onOpenChange={setOpen}>
      <Popover.Trigger
        aria-label={`Notifications, ${unread} unread`}
        className={buttonClass({ variant: 'quiet', size: 'icon', className: 'relative' })}
      >
        <BellIcon />
        {unread > 0 && (
          <span className="absolute top-1 left-5.5 rounded-full bg-accent px-1.5 text-xs font-bold whitespace-nowrap text-on-accent">
            {unread > 99 ? '99+' : unread}
          </span>
        )}
      </Popover.Trigger>
      {account && <Arrival key={account.user.id} notifications={notifications} />}
      <Popover.Content
        onCloseAutoFocus={leaveFocusOnPage}
        aria-label="Notifications"
        align="end"
        sideOffset={10}
        collisionPadding={8}
        className={clsx(MENU_PANEL, 'w-[min(24rem,100vw-1rem)] overflow-hidden')}
      >
        <div className="flex min-h-13 items-center gap-2 border-b pr-2 pl-4">
          <h2 className="font-bold">Notifications</h2>
          <span className="flex-1 text-sm text-muted">{unread} unread</span>
          {unread > 0 && (
            <Button
              variant="quiet"
              size="small"
              onClick={() => run(() => api('PUT /api/notifications/read'))}
            >
              Mark all read
            </Button>
          )}
        </div>
        {!account && <Loading>Loading notifications...</Loading>}
        {account?.notifications.length === 0 && (
          <p className="p-8 text-center text-muted">No notifications yet</p>
        )}
        <ul className="max-h-[min(26rem,65dvh)] divide-y overflow-y-auto">
          {notifications.map((notification) => (
            <Item
              key={notification.id}
              notification={notification}
              onOpen={() => visit(notification)}
            />
          ))}
        </ul>
      </Popover.Content>
    </Popover.Root>
  );
}
