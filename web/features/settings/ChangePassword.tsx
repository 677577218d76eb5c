import { useForm } from 'react-hook-form';
import { passwordChange } from '#domain/protocol/accounts.ts';
import { parse } from '#domain/protocol/parse.ts';
import { api, messageOf } from '#web/live/api.ts';
import { Button } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { PasswordField } from '#web/ui/fields.tsx';
import { bind, faultsOf, resolveWith, showServerFaults } from '#web/ui/forms.ts';
import { toast, toastFailure } from '#web/ui/toast.ts';

const BLANK = { currentPassword: '', newPassword: '', confirmation: '' };

function findFaults(values: typeof BLANK) {
  const faults = faultsOf(() => parse(passwordChange, values));
  if (!values.confirmation) faults.confirmation = 'Please confirm your new password';
  else if (values.confirmation !== values.newPassword)
    faults.confirmation = "Passwords don't match";
  return faults;
}

export function ChangePassword() {
  const form = useForm({ defaultValues: BLANK, resolver: resolveWith(findFaults) });
  const send = form.handleSubmit(async ({ currentPassword, newPassword }) => {
    try {
      await api('POST /api/auth/change-password', { body: { currentPassword, newPassword } });
      form.reset();
      toast('Password changed successfully!', 'Your other devices have been logged out.');
    } catch (error) {
      showServerFaults(form, error);
      toastFailure('Error', messageOf(error, 'Failed to change password'));
    }
  });

  return (
    <Card title="Change Password">
      <form noValidate className="space-y-4" onSubmit={(event) => void send(event)}>
        <PasswordField
          label="Current Password"
          autoComplete="current-password"
          {...bind(form, 'currentPassword')}
        />
        <PasswordField
          label="New Password"
          autoComplete="new-password"
          placeholder="min 8 characters"
          {...bind(form, 'newPassword')}
        />
        <PasswordField
          label="Confirm New Password"
          autoComplete="new-password"
          {...bind(form, 'confirmation')}
        />
        <Button
          type="submit"
          variant="primary"
          busy={form.formState.isSubmitting && 'Changing Password...'}
        >
          Change Password
        </Button>
      </form>
    </Card>
  );
}
