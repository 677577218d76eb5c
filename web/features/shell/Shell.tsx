import { Outlet, useLocation } from '@tanstack/react-router';
import { useCurrentUser } from '#web/live/current-user.ts';
import { Toaster } from '#web/ui/Toaster.tsx';
import { CheckoutHost } from '../payments/CheckoutHost.tsx';
import { RecoveryNudge } from '../settings/RecoveryNudge.tsx';
import { ConnectionBanner, PracticeBanner } from './banners.tsx';
import { Navbar } from './Navbar.tsx';

export function Shell() {
  const signingIn = useLocation({ select: ({ pathname }) => pathname === '/auth' });
  const user = useCurrentUser();
  return (
    <>
      <a
        href="#content"
        className="sr-only z-50 bg-accent text-on-accent focus:not-sr-only focus:fixed focus:p-3"
      >
        Skip to content
      </a>
      <PracticeBanner />
      <header className="sticky top-0 z-30">
        {!signingIn && <Navbar />}
        <ConnectionBanner />
      </header>
      <main id="content" className="mx-auto max-w-6xl space-y-5 px-4 pt-5 pb-16 sm:pt-8">
        {user && <RecoveryNudge key={user.id} user={user} />}
        <Outlet />
      </main>
      {user && <CheckoutHost />}
      <Toaster />
    </>
  );
}
