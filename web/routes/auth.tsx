import { createFileRoute } from '@tanstack/react-router';
import { AuthPage } from '#web/features/auth/AuthPage.tsx';

/** Only a path on this site is followed, so that a crafted link cannot lead elsewhere. */
const OWN_PATH = /^\/(?![/\\]|auth\b)\S*$/;

export const Route = createFileRoute('/auth')({
  validateSearch: ({ next, invite }): Partial<Record<'next' | 'invite', string | undefined>> => ({
    invite: typeof invite === 'string' ? invite : undefined,
    next: typeof next === 'string' && OWN_PATH.test(next) ? next : undefined,
  }),
  component: Auth,
});

function Auth() {
  return <AuthPage next={Route.useSearch().next} />;
}
