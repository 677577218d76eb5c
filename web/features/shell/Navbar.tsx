import { useSiteName } from '#web/live/site.ts';
import { Link, useLocation } from '@tanstack/react-router';
import { Plus, Zap } from 'lucide-react';
import { formatSats } from '#domain/money/sats.ts';
import { useCurrentUser } from '#web/live/current-user.ts';
import { Button, ButtonLink } from '#web/ui/Button.tsx';
import { later } from '#web/ui/later.tsx';
import { openCheckout } from '../payments/checkout.ts';
import { MAIN_LINKS } from './menu.ts';

const Bell = later(
  async () => (await import('../notifications/Bell.tsx')).Bell,
  <span className="w-11" />,
);
const AccountMenu = later(
  async () => (await import('./AccountMenu.tsx')).AccountMenu,
  <span className="w-9" />,
);

export function Navbar() {
  const user = useCurrentUser();
  const name = useSiteName();
  const here = useLocation({ select: ({ href }) => href });

  return (
    <nav aria-label="Main" className="border-b bg-surface">
      <div className="mx-auto flex h-14 max-w-6xl items-center gap-1 pr-1 pl-4 md:pr-4">
        <Link
          to="/"
          className="flex shrink-0 items-center gap-2 rounded-lg text-lg font-extrabold tracking-tight md:mr-4"
        >
          <img src="/icon.svg" alt="" className="size-7" />
          <bdi className="max-w-28 truncate min-[26rem]:max-w-40 lg:max-w-72">{name}</bdi>
        </Link>
        {MAIN_LINKS.map(({ to, label }) => (
          <ButtonLink
            key={to}
            to={to}
            variant="quiet"
            size="small"
            className="shrink-0 max-md:hidden aria-[current]:text-orange"
          >
            {label}
          </ButtonLink>
        ))}
        <span className="flex-1" />
        {user ? (
          <>
            <output
              aria-label="Balance"
              className="flex min-w-0 items-center gap-1 text-sm font-bold md:mr-2"
            >
              <Zap className="fill-accent text-accent max-lg:hidden" />
              <Link
                to="/wallet"
                className="rounded py-2.5 text-right leading-tight wrap-normal hover:underline"
              >
                {formatSats(user.balance)}
              </Link>
            </output>
            <Button
              size="small"
              className="shrink-0 max-md:hidden"
              onClick={() => openCheckout({ type: 'deposit' })}
            >
              <Plus /> <span className="max-lg:sr-only">Add Sats</span>
            </Button>
            <Bell />
            <AccountMenu user={user} />
          </>
        ) : (
          <ButtonLink
            to="/auth"
            search={{ next: here }}
            variant="primary"
            size="small"
            className="mr-3"
          >
            Login
          </ButtonLink>
        )}
      </div>
    </nav>
  );
}
