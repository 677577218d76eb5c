import { useForm } from 'react-hook-form';
import { login, registration } from '#domain/protocol/accounts.ts';
import { parse } from '#domain/protocol/parse.ts';
import { api, messageOf } from '#web/live/api.ts';
import { setCurrentUser } from '#web/live/current-user.ts';
import { Button } from '#web/ui/Button.tsx';
import { PasswordField, TextField } from '#web/ui/fields.tsx';
import { bind, faultsOf, resolveWith, showServerFaults } from '#web/ui/forms.ts';
import { toast, toastFailure } from '#web/ui/toast.ts';
import { welcome } from './newcomer.ts';

const MODES = {
  login: {
    route: 'POST /api/auth/login/username',
    schema: login,
    submit: 'Login',
    busy: 'Logging in...',
    done: 'Logged in successfully!',
    failed: ['Login failed', 'Could not reach the site. Please try again.'],
    password: { autoComplete: 'current-password' },
  },
  register: {
    route: 'POST /api/auth/register/username',
    schema: registration,
    submit: 'Create Account',
    busy: 'Creating Account...',
    done: 'Account created successfully!',
    failed: ['Registration failed', 'Registration failed. Please try again.'],
    password: { autoComplete: 'new-password', placeholder: 'min 8 characters' },
  },
} as const;

export function CredentialsForm({ mode }: { mode: keyof typeof MODES }) {
  const { route, schema, submit, busy, done, failed, password } = MODES[mode];
  const form = useForm({
    defaultValues: { username: '', password: '' },
    resolver: resolveWith<{ username: string; password: string }>((values) =>
      faultsOf(() => parse(schema, values)),
    ),
  });

  const send = form.handleSubmit(async (body) => {
    try {
      setCurrentUser((await api(route, { body })).user);
      if (mode === 'register') welcome(body.password);
      toast(done);
    } catch (error) {
      showServerFaults(form, error);
      toastFailure(failed[0], messageOf(error, failed[1]));
    }
  });

  return (
    <form noValidate className="space-y-4" onSubmit={(event) => void send(event)}>
      <TextField
        label="Username"
        autoComplete="username"
        autoCapitalize="none"
        spellCheck={false}
        {...bind(form, 'username')}
      />
      <PasswordField label="Password" {...password} {...bind(form, 'password')} />
      <Button
        type="submit"
        variant="primary"
        className="w-full"
        busy={form.formState.isSubmitting && busy}
      >
        {submit}
      </Button>
    </form>
  );
}
