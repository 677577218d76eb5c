import { useRouter } from '@tanstack/react-router';
import { clsx } from 'clsx';
import { Tabs } from 'radix-ui';
import { useEffect } from 'react';
import { useCurrentUser } from '#web/live/current-user.ts';
import { CARD } from '#web/ui/Card.tsx';
import { Notice } from '#web/ui/Notice.tsx';
import { usePageTitle } from '#web/ui/Page.tsx';
import { CredentialsForm } from './CredentialsForm.tsx';
import { LightningLogin } from './LightningLogin.tsx';

const TABS = ['Login', 'Register', 'Lightning'];

export function AuthPage({ next = '/' }: { next?: string | undefined }) {
  const router = useRouter();
  const signedIn = useCurrentUser() !== null;
  usePageTitle('Login');
  useEffect(() => {
    if (signedIn) router.history.replace(next);
  }, [signedIn, next, router]);

  return (
    <div className="mx-auto max-w-md space-y-6 pt-4 sm:pt-12">
      <div className="space-y-2 text-center">
        <img src="/icon.svg" alt="" className="mx-auto size-14" />
        <h1 className="text-3xl font-extrabold tracking-tight">Stackwins</h1>
        <p className="text-muted">Stack wins. Stack sats.</p>
      </div>
      {next === '/settings' && <Notice>Please log in to access settings.</Notice>}
      <Tabs.Root defaultValue="Login" className={clsx(CARD, 'space-y-5')}>
        <Tabs.List aria-label="Ways to sign in" className="flex rounded-xl bg-raised p-1">
          {TABS.map((tab) => (
            <Tabs.Trigger
              key={tab}
              value={tab}
              className="min-h-10 flex-1 rounded-lg text-sm font-semibold text-muted aria-selected:bg-surface aria-selected:text-ink aria-selected:shadow"
            >
              {tab}
            </Tabs.Trigger>
          ))}
        </Tabs.List>
        <Tabs.Content value="Login" tabIndex={-1} className="mb-0">
          <CredentialsForm mode="login" />
        </Tabs.Content>
        <Tabs.Content value="Register" tabIndex={-1} className="mb-0 space-y-4">
          <Notice tone="green">Privacy focused - no email required</Notice>
          <CredentialsForm mode="register" />
        </Tabs.Content>
        <Tabs.Content value="Lightning" tabIndex={-1} className="mb-0">
          <LightningLogin />
        </Tabs.Content>
      </Tabs.Root>
    </div>
  );
}
