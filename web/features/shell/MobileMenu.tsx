import { Link } from '@tanstack/react-router';
import { LogOut, Plus } from 'lucide-react';
import type { UserView } from '#domain/protocol/accounts.ts';
import { openCheckout } from '../payments/checkout.ts';
import { accountLinks, MAIN_LINKS, useLogOut } from './account-links.ts';
import { MENU_ITEM } from './menu.ts';

export function MobileMenu({ user, onDone }: { user: UserView; onDone: () => void }) {
  const logOut = useLogOut();
  const addSats = () => {
    onDone();
    openCheckout({ type: 'deposit' });
  };
  return (
    <div id="mobile-menu" className="border-t p-2 md:hidden">
      {MAIN_LINKS.map(({ to, label }) => (
        <Link key={to} to={to} className={MENU_ITEM} onClick={onDone}>
          {label}
        </Link>
      ))}
      <p className="mt-2 border-t px-3 pt-3 pb-1 text-sm text-muted">
        Signed in as {user.username}
      </p>
      <button type="button" className={MENU_ITEM} onClick={addSats}>
        <Plus /> Add Sats
      </button>
      {accountLinks(user).map(({ to, label, icon: Icon }) => (
        <Link key={to} to={to} className={MENU_ITEM} onClick={onDone}>
          <Icon /> {label}
        </Link>
      ))}
      <button type="button" className={MENU_ITEM} onClick={logOut}>
        <LogOut /> Logout
      </button>
    </div>
  );
}
