import { useForm } from 'react-hook-form';
import { emailChange } from '#domain/protocol/accounts.ts';
import { parse } from '#domain/protocol/parse.ts';
import { api, messageOf } from '#web/live/api.ts';
import { Button } from '#web/ui/Button.tsx';
import { TextField } from '#web/ui/fields.tsx';
import { bind, faultsOf, resolveWith, showServerFaults } from '#web/ui/forms.ts';
import { toast, toastFailure } from '#web/ui/toast.ts';

export function EmailForm({ email }: { email: string | null }) {
  const form = useForm({
    values: { email: email ?? '' },
    resolver: resolveWith((values: { email: string }) =>
      faultsOf(() => parse(emailChange, values)),
    ),
  });
  const send = form.handleSubmit(async (body) => {
    try {
      const { user } = await api('PUT /api/auth/email', { body });
      toast(user.email ? 'Email saved' : 'Email removed');
    } catch (error) {
      showServerFaults(form, error);
      toastFailure('Error', messageOf(error, 'Failed to save email'));
    }
  });
  return (
    <form noValidate className="space-y-3 border-t pt-4" onSubmit={(event) => void send(event)}>
      <TextField
        label="Email (optional)"
        type="email"
        autoComplete="email"
        hint="Other players never see it, and the site sends no mail."
        {...bind(form, 'email')}
      />
      <Button type="submit" busy={form.formState.isSubmitting && 'Saving...'}>
        Save Email
      </Button>
    </form>
  );
}
