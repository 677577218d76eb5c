import { useRouter } from '@tanstack/react-router';
import { useEffect } from 'react';
import { useCurrentUser } from '#web/live/current-user.ts';
import { Notice } from '#web/ui/Notice.tsx';
import { usePageTitle } from '#web/ui/Page.tsx';
import { SignInTabs } from './SignInTabs.tsx';

export function AuthPage({ next = '/' }: { next?: string | undefined }) {
  const router = useRouter();
  const signedIn = useCurrentUser() !== null;
  usePageTitle('Login');
  useEffect(() => {
    if (signedIn) router.history.replace(next);
  }, [signedIn, next, router]);

  return (
    <div className="mx-auto max-w-md space-y-6 pt-12">
      <div className="space-y-2 text-center">
        <img src="/icon.svg" alt="" className="mx-auto size-14" />
        <h1 className="text-3xl font-extrabold tracking-tight">Stackwins</h1>
        <p className="text-muted">Stack wins. Stack sats.</p>
      </div>
      {next === '/settings' && <Notice>Please log in to access settings.</Notice>}
      <SignInTabs first="Login" />
    </div>
  );
}
