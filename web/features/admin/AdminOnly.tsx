import { Link } from '@tanstack/react-router';
import { ShieldX } from 'lucide-react';
import type { ComponentType, ReactNode } from 'react';
import { useCurrentUser } from '#web/live/current-user.ts';
import { Empty } from '#web/ui/states.tsx';
import { HomeLink } from '../shell/NotFound.tsx';

const PAGES = [
  { to: '/admin', label: 'Home' },
  { to: '/admin/fixtures', label: 'Fixtures' },
  { to: '/admin/tournaments', label: 'Fields' },
  { to: '/admin/funds', label: 'Funds' },
  { to: '/admin/people', label: 'People' },
  { to: '/admin/site', label: 'Site' },
  { to: '/admin/log', label: 'Log' },
] as const;

/** The check here is only a courtesy, because the server makes its own. */
function AdminOnly({ children }: { children: ReactNode }) {
  if (!useCurrentUser()?.isAdmin) {
    return (
      <Empty icon={ShieldX} as="h1" title="Access Denied" action={<HomeLink />}>
        This page is for administrators.
      </Empty>
    );
  }
  return (
    <>
      <nav
        aria-label="Administration"
        className="grid grid-cols-4 rounded-xl bg-raised p-1 sm:flex sm:max-w-xl"
      >
        {PAGES.map(({ to, label }) => (
          <Link
            key={to}
            to={to}
            activeOptions={{ exact: to === '/admin', includeSearch: false }}
            className="flex-1 rounded-lg py-2 text-center text-sm font-semibold text-muted aria-[current]:bg-surface aria-[current]:text-ink aria-[current]:shadow"
          >
            {label}
          </Link>
        ))}
      </nav>
      {children}
    </>
  );
}

export const adminOnly =
  <Props extends object>(Page: ComponentType<Props>) =>
  (props: Props) => (
    <AdminOnly>
      <Page {...props} />
    </AdminOnly>
  );
