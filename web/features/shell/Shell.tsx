import { Outlet, useLocation, useRouter } from '@tanstack/react-router';
import { useEffect, type MouseEvent } from 'react';
import { TimeZoneNudge } from '#web/features/settings/TimeZone.tsx';
import { useCurrentUser } from '#web/live/current-user.ts';
import { focusPage } from '#web/ui/focus.ts';
import { later } from '#web/ui/later.tsx';
import { CheckoutHost } from '../payments/CheckoutHost.tsx';
import { RecoveryNudge } from '../settings/RecoveryNudge.tsx';
import { ProtectionNudge } from '../wallet/ProtectionNudge.tsx';
import { BottomBar } from './BottomBar.tsx';
import { ConnectionBanner, PracticeBanner, SiteFooter, SuspensionBanner } from './banners.tsx';
import { Navbar } from './Navbar.tsx';

const Toaster = later(async () => (await import('#web/ui/Toaster.tsx')).Toaster);

function skipToContent(event: MouseEvent) {
  event.preventDefault();
  scrollTo(0, 0);
  focusPage();
}

export function Shell() {
  const signingIn = useLocation({ select: ({ pathname }) => pathname === '/auth' });
  const user = useCurrentUser();
  const router = useRouter();
  useEffect(
    () =>
      router.subscribe('onRendered', ({ fromLocation, pathChanged }) => {
        if (fromLocation && pathChanged) focusPage();
      }),
    [router],
  );

  return (
    <>
      <a
        href="#content"
        onClick={skipToContent}
        className="fixed top-2 left-2 z-60 rounded-xl bg-accent px-4 py-2.5 font-semibold text-on-accent not-focus:sr-only"
      >
        Skip to content
      </a>
      <PracticeBanner />
      <header data-pinned className="sticky top-0 z-30">
        {!signingIn && <Navbar />}
        <ConnectionBanner />
      </header>
      {user?.suspension && <SuspensionBanner reason={user.suspension} />}
      <Toaster />
      {/* One offer at a time is enough, so the others wait until it is answered. */}
      <div key={user?.id} className="[&>aside~aside]:hidden">
        {user && <RecoveryNudge user={user} />}
        {user && <ProtectionNudge user={user} />}
        {!signingIn && <TimeZoneNudge />}
      </div>
      <main id="content" className="mx-auto max-w-6xl space-y-5 px-4 pt-4 pb-24 sm:pt-8">
        <Outlet />
      </main>
      <SiteFooter />
      {user && <BottomBar />}
      {user && <CheckoutHost key={`checkout ${user.id}`} />}
    </>
  );
}
