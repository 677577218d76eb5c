import { ShieldX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCurrentUser } from '#web/live/current-user.ts';
import { Empty } from '#web/ui/states.tsx';
import { HomeLink } from '../shell/NotFound.tsx';

/** A courtesy. The server checks the role on every request. */
export function AdminOnly({ children }: { children: ReactNode }) {
  if (useCurrentUser()?.isAdmin) return children;
  return (
    <Empty icon={ShieldX} as="h1" title="Access Denied" action={<HomeLink />}>
      This page is for administrators.
    </Empty>
  );
}
