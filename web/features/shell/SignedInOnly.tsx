import { Outlet, useRouter } from '@tanstack/react-router';
import { useEffect } from 'react';
import { currentUserStore, useCurrentUser } from '#web/live/current-user.ts';
import { Loading } from '#web/ui/states.tsx';

export function SignedInOnly() {
  const router = useRouter();
  const signedIn = useCurrentUser() !== null;
  const known = currentUserStore((state) => state.known);
  useEffect(() => {
    const { href, pathname } = router.latestLocation;
    if (signedIn || !known || pathname === '/auth') return;
    const search = href === '/' ? {} : { next: href };
    void router.navigate({ to: '/auth', search, replace: true, ignoreBlocker: true });
  }, [signedIn, known, router]);
  if (!known) return <Loading>Loading user data...</Loading>;
  return signedIn ? <Outlet /> : null;
}
