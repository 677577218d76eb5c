import { useEffect } from 'react';
import { useForm } from 'react-hook-form';
import { recovery } from '#domain/protocol/accounts.ts';
import { countOf } from '#domain/text.ts';
import { api } from '#web/live/api.ts';
import { setCurrentUser } from '#web/live/current-user.ts';
import { TextField } from '#web/ui/fields.tsx';
import { bind } from '#web/ui/forms.ts';
import { SubmitButton, submitHandler } from '#web/ui/submit.tsx';
import { toast } from '#web/ui/toast.ts';
import { NewPasswordFields, resolveNewPassword } from './NewPasswordFields.tsx';
import { UsernameField } from './UsernameField.tsx';

const BLANK = { username: '', code: '', newPassword: '', confirmation: '' };

const FAILURE = ['Reset failed', 'Could not reach the site. Please try again.'] as const;

export function RecoveryForm() {
  const form = useForm({
    defaultValues: BLANK,
    resolver: resolveNewPassword<typeof BLANK>(recovery),
  });
  useEffect(() => form.setFocus('username'), [form]);

  const send = submitHandler(form, FAILURE, async ({ username, code, newPassword }) => {
    const { user } = await api('POST /api/auth/recover', {
      body: { username, code, newPassword },
    });
    setCurrentUser(user);
    toast('Password reset', `You have ${countOf(user.recoveryCodesLeft, 'recovery code')} left.`);
  });

  return (
    <form noValidate className="space-y-4" onSubmit={send}>
      <p className="text-sm text-muted">
        Use one of your recovery codes to choose a new password. If you have none, ask whoever runs
        this site to reset it.
      </p>
      <UsernameField {...bind(form, 'username')} />
      <TextField
        label="Recovery Code"
        placeholder="XXXX-XXXX-XXXX-XXXX"
        autoComplete="off"
        autoCapitalize="characters"
        spellCheck={false}
        {...bind(form, 'code')}
      />
      <NewPasswordFields form={form} />
      <SubmitButton form={form} className="w-full" busy="Resetting...">
        Reset Password
      </SubmitButton>
    </form>
  );
}
