import { useForm } from 'react-hook-form';
import { passwordChange } from '#domain/protocol/accounts.ts';
import { api } from '#web/live/api.ts';
import { Card } from '#web/ui/Card.tsx';
import { PasswordField } from '#web/ui/fields.tsx';
import { bind } from '#web/ui/forms.ts';
import { SubmitButton, submitHandler } from '#web/ui/submit.tsx';
import { toast } from '#web/ui/toast.ts';
import { NewPasswordFields, resolveNewPassword } from '../auth/NewPasswordFields.tsx';

const BLANK = { currentPassword: '', newPassword: '', confirmation: '' };

const FAILURE = ['Error', 'Failed to change password'] as const;

export function ChangePassword() {
  const form = useForm({
    defaultValues: BLANK,
    resolver: resolveNewPassword<typeof BLANK>(passwordChange),
  });
  const send = submitHandler(form, FAILURE, async ({ currentPassword, newPassword }) => {
    await api('POST /api/auth/change-password', { body: { currentPassword, newPassword } });
    form.reset();
    toast('Password changed successfully!', 'Your other devices have been logged out.');
  });

  return (
    <Card title="Change Password">
      <form noValidate className="space-y-4" onSubmit={send}>
        <PasswordField
          label="Current Password"
          autoComplete="current-password"
          {...bind(form, 'currentPassword')}
        />
        <NewPasswordFields form={form} />
        <SubmitButton form={form} busy="Changing Password...">
          Change Password
        </SubmitButton>
      </form>
    </Card>
  );
}
