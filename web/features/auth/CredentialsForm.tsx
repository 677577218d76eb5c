import { inviteAtHand } from './NewAccountRules.tsx';
import { useSite } from '#web/live/site.ts';
import { useEffect } from 'react';
import { useForm } from 'react-hook-form';
import { api } from '#web/live/api.ts';
import { setCurrentUser } from '#web/live/current-user.ts';
import { PasswordField, TextField } from '#web/ui/fields.tsx';
import { bind, resolveWith } from '#web/ui/forms.ts';
import { SubmitButton, submitHandler } from '#web/ui/submit.tsx';
import { toast } from '#web/ui/toast.ts';
import { welcome } from './newcomer.ts';
import { UsernameField } from './UsernameField.tsx';

const MODES = {
  login: {
    route: 'POST /api/auth/login/username',
    submit: 'Login',
    busy: 'Logging in...',
    done: 'Logged in successfully!',
    failed: ['Login failed', 'Could not reach the site. Please try again.'],
    password: { autoComplete: 'current-password' },
  },
  register: {
    route: 'POST /api/auth/register/username',
    submit: 'Create Account',
    busy: 'Creating Account...',
    done: 'Account created successfully!',
    failed: ['Registration failed', 'Registration failed. Please try again.'],
    password: { autoComplete: 'new-password', placeholder: 'min 8 characters' },
  },
} as const;

/** The checks are a third of this page's script. If they fail to load, the server still checks. */
const loadChecks = () => import('./credential-faults.ts').catch(() => undefined);

export function CredentialsForm({ mode }: { mode: keyof typeof MODES }) {
  const { route, submit, busy, done, failed, password } = MODES[mode];
  const form = useForm({
    defaultValues: { username: '', password: '', invite: inviteAtHand() ?? '' },
    resolver: resolveWith<Record<'username' | 'password' | 'invite', string>>(
      async (values) => (await loadChecks())?.credentialFaults(mode, values) ?? {},
    ),
  });
  useEffect(() => void loadChecks(), []);
  const byInvite = useSite()?.registration === 'invite' && mode === 'register';
  const asksForInvite = byInvite && (!inviteAtHand() || form.formState.errors.invite);

  const send = submitHandler(form, failed, async (body) => {
    setCurrentUser((await api(route, { body })).user);
    if (mode === 'register') welcome(body.password);
    toast(done);
  });

  return (
    <form noValidate className="space-y-4" onSubmit={send}>
      <UsernameField {...bind(form, 'username')} />
      <PasswordField label="Password" {...password} {...bind(form, 'password')} />
      {asksForInvite && (
        <TextField label="Invite link" autoCapitalize="none" {...bind(form, 'invite')} />
      )}
      <SubmitButton form={form} className="w-full" busy={busy}>
        {submit}
      </SubmitButton>
    </form>
  );
}
