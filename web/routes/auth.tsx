import { createFileRoute } from '@tanstack/react-router';
import { AuthPage } from '#web/features/auth/AuthPage.tsx';

/** A path on this site, so that a crafted link cannot send someone elsewhere after they sign in. */
const OWN_PATH = /^\/(?![/\\]|auth\b)\S*$/;

export const Route = createFileRoute('/auth')({
  validateSearch: ({ next }): { next?: string | undefined } => ({
    next: typeof next === 'string' && OWN_PATH.test(next) ? next : undefined,
  }),
  component: Auth,
});

function Auth() {
  return <AuthPage next={Route.useSearch().next} />;
}
