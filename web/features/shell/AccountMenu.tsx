import { Link, useNavigate } from '@tanstack/react-router';
import { clsx } from 'clsx';
import {
  CalendarCheck,
  ChevronDown,
  Landmark,
  LogOut,
  Menu,
  Plus,
  Settings,
  ShieldCheck,
  Wallet,
} from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import { useRef } from 'react';
import type { UserView } from '#domain/protocol/accounts.ts';
import { api } from '#web/live/api.ts';
import { setCurrentUser } from '#web/live/current-user.ts';
import { buttonClass } from '#web/ui/Button.tsx';
import { leaveFocusOnPage } from '#web/ui/focus.ts';
import { toast, useAction } from '#web/ui/toast.ts';
import { useIsWide } from '#web/ui/use-media.ts';
import { openCheckout } from '../payments/checkout.ts';
import { MENU_PANEL } from './menu.ts';

const OWN_LINKS = [
  { to: '/wallet', label: 'Wallet', icon: Wallet },
  { to: '/settings', label: 'Account Settings', icon: Settings },
] as const;

const ADMIN_LINKS = [
  { to: '/admin', label: 'Admin Panel', icon: ShieldCheck },
  { to: '/admin/fixtures', label: 'Fixtures', icon: CalendarCheck },
  { to: '/admin/funds', label: 'Site Funds', icon: Landmark },
] as const;

const ITEM = clsx(
  'flex min-h-11 cursor-pointer items-center gap-2.5 rounded-xl px-3 font-medium',
  '-outline-offset-2 aria-[current]:text-orange data-highlighted:bg-raised',
);

function Links({ links }: { links: typeof OWN_LINKS | typeof ADMIN_LINKS }) {
  return links.map(({ to, label, icon: Icon }) => (
    <DropdownMenu.Item key={to} asChild className={ITEM}>
      <Link to={to} activeOptions={{ exact: true, includeSearch: false }}>
        <Icon /> {label}
      </Link>
    </DropdownMenu.Item>
  ));
}

/** On a phone this menu also holds what the navbar has no room for. */
export function AccountMenu({ user }: { user: UserView }) {
  const wide = useIsWide();
  const trigger = useRef<HTMLButtonElement>(null);
  const navigate = useNavigate();
  const { run } = useAction('Error', 'Could not log out. Please try again.');

  async function logOut() {
    await api('POST /api/auth/logout');
    setCurrentUser(null);
    toast('Logged out successfully');
    await navigate({ to: '/auth', search: {}, ignoreBlocker: true });
  }

  function addSats() {
    // The dialog hands the focus back to whatever had it, and this item will be gone by then.
    trigger.current?.focus();
    openCheckout({ type: 'deposit' });
  }

  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger
        ref={trigger}
        className={buttonClass({
          variant: 'quiet',
          size: wide ? 'medium' : 'icon',
          className: 'max-md:-ml-2',
        })}
      >
        {wide ? (
          <>
            <bdi className="max-w-24 truncate text-ink">{user.username}</bdi>
            <ChevronDown />
          </>
        ) : (
          <>
            <Menu />
            <span className="sr-only">Menu</span>
          </>
        )}
      </DropdownMenu.Trigger>
      <DropdownMenu.Content
        align="end"
        sideOffset={10}
        collisionPadding={8}
        onCloseAutoFocus={leaveFocusOnPage}
        className={clsx(
          MENU_PANEL,
          'max-h-(--radix-popper-available-height) w-64 overflow-y-auto p-1.5',
        )}
      >
        {!wide && (
          <>
            <DropdownMenu.Label className="truncate px-3 py-1.5 text-sm text-muted">
              Signed in as <bdi>{user.username}</bdi>
            </DropdownMenu.Label>
            <DropdownMenu.Item className={ITEM} onSelect={addSats}>
              <Plus /> Add Sats
            </DropdownMenu.Item>
          </>
        )}
        <Links links={OWN_LINKS} />
        {user.isAdmin && <Links links={ADMIN_LINKS} />}
        <DropdownMenu.Item className={ITEM} onSelect={() => run(logOut)}>
          <LogOut /> Logout
        </DropdownMenu.Item>
      </DropdownMenu.Content>
    </DropdownMenu.Root>
  );
}
