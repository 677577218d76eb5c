import { Link, useLocation } from '@tanstack/react-router';
import { Menu, Plus, X, Zap } from 'lucide-react';
import { useState } from 'react';
import { formatSats } from '#domain/money/sats.ts';
import { useCurrentUser } from '#web/live/current-user.ts';
import { Button, buttonClass } from '#web/ui/Button.tsx';
import { later } from '#web/ui/later.tsx';
import { openCheckout } from '../payments/checkout.ts';
import { MAIN_LINKS } from './account-links.ts';
import { Brand } from './Brand.tsx';
import { MobileMenu } from './MobileMenu.tsx';

const Bell = later(
  async () => (await import('../notifications/Bell.tsx')).Bell,
  <span className="w-11" />,
);
const UserMenu = later(async () => (await import('./UserMenu.tsx')).UserMenu);

export function Navbar() {
  const user = useCurrentUser();
  const here = useLocation({ select: ({ href }) => href });
  const [menuOpen, setMenuOpen] = useState(false);

  return (
    <nav aria-label="Main" className="border-b bg-surface">
      <div className="mx-auto flex h-14 max-w-6xl items-center gap-1 pr-1 pl-4 md:pr-4">
        <Link to="/" className="shrink-0 rounded-lg md:mr-4">
          <Brand />
        </Link>
        {MAIN_LINKS.map(({ to, label }) => (
          <Link
            key={to}
            to={to}
            className={buttonClass({
              variant: 'quiet',
              size: 'small',
              className: 'max-md:hidden aria-[current]:text-orange',
            })}
          >
            {label}
          </Link>
        ))}
        <span className="flex-1" />
        {user ? (
          <>
            <output
              aria-label="Balance"
              className="flex min-w-0 items-center gap-1 text-sm font-bold md:mr-2"
            >
              <Zap className="fill-accent text-accent max-sm:hidden" />
              <Link
                to="/wallet"
                className="rounded py-2.5 text-right leading-tight wrap-normal hover:underline"
              >
                {formatSats(user.balance)}
              </Link>
            </output>
            <Button
              size="small"
              className="max-md:hidden"
              onClick={() => openCheckout({ type: 'deposit' })}
            >
              <Plus /> Add Sats
            </Button>
            <Bell />
            <UserMenu user={user} />
            <Button
              variant="quiet"
              size="icon"
              className="-ml-2 md:hidden"
              aria-label="Menu"
              aria-expanded={menuOpen}
              aria-controls="mobile-menu"
              onClick={() => setMenuOpen(!menuOpen)}
            >
              {menuOpen ? <X /> : <Menu />}
            </Button>
          </>
        ) : (
          <Link
            to="/auth"
            search={{ next: here }}
            className={buttonClass({ variant: 'primary', size: 'small', className: 'mr-3' })}
          >
            Login
          </Link>
        )}
      </div>
      {user && menuOpen && <MobileMenu user={user} onDone={() => setMenuOpen(false)} />}
    </nav>
  );
}
