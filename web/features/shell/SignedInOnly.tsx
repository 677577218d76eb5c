import { Outlet, useRouter } from '@tanstack/react-router';
import { useEffect } from 'react';
import { useCurrentUser } from '#web/live/current-user.ts';

/** Sends a visitor to sign in, and remembers where they were going. */
export function SignedInOnly() {
  const router = useRouter();
  const signedIn = useCurrentUser() !== null;
  useEffect(() => {
    const { href, pathname } = router.latestLocation;
    if (signedIn || pathname === '/auth') return;
    const search = href === '/' ? {} : { next: href };
    void router.navigate({ to: '/auth', search, replace: true, ignoreBlocker: true });
  }, [signedIn, router]);
  return signedIn ? <Outlet /> : null;
}
