import { Link } from '@tanstack/react-router';
import { clsx } from 'clsx';
import { ChevronDown, LogOut } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import type { UserView } from '#domain/protocol/accounts.ts';
import { buttonClass } from '#web/ui/Button.tsx';
import { accountLinks, useLogOut } from './account-links.ts';
import { MENU_ITEM, MENU_PANEL } from './menu.ts';

export function UserMenu({ user }: { user: UserView }) {
  const logOut = useLogOut();
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger
        className={buttonClass({ variant: 'quiet', className: 'max-md:hidden' })}
      >
        <span className="max-w-32 truncate text-ink">{user.username}</span>
        <ChevronDown />
      </DropdownMenu.Trigger>
      <DropdownMenu.Content align="end" sideOffset={6} className={clsx(MENU_PANEL, 'w-56 p-1.5')}>
        {accountLinks(user).map(({ to, label, icon: Icon }) => (
          <DropdownMenu.Item key={to} asChild className={MENU_ITEM}>
            <Link to={to}>
              <Icon /> {label}
            </Link>
          </DropdownMenu.Item>
        ))}
        <DropdownMenu.Item className={MENU_ITEM} onSelect={logOut}>
          <LogOut /> Logout
        </DropdownMenu.Item>
      </DropdownMenu.Content>
    </DropdownMenu.Root>
  );
}
