import { useSite } from '#web/live/site.ts';
import { useForm } from 'react-hook-form';
import { emailChange } from '#domain/protocol/accounts.ts';
import { parse } from '#domain/protocol/parse.ts';
import { api } from '#web/live/api.ts';
import { Button } from '#web/ui/Button.tsx';
import { TextField } from '#web/ui/fields.tsx';
import { bind, faultsOf, resolveWith } from '#web/ui/forms.ts';
import { submitHandler } from '#web/ui/submit.tsx';
import { toast } from '#web/ui/toast.ts';

const FAILURE = ['Error', 'Failed to save email'] as const;

export function EmailForm({ email }: { email: string | null }) {
  const sendsMail = useSite()?.sendsMail;
  const form = useForm({
    values: { email: email ?? '' },
    resolver: resolveWith((values: { email: string }) =>
      faultsOf(() => parse(emailChange, values)),
    ),
  });
  const send = submitHandler(form, FAILURE, async (body) => {
    const { user } = await api('PUT /api/auth/email', { body });
    const toConfirm = sendsMail && user.email && user.email !== email;
    toast(
      user.email ? 'Email saved' : 'Email removed',
      toConfirm ? 'Open the link that is on its way to it.' : undefined,
    );
  });
  return (
    <form noValidate className="space-y-3 border-t pt-4" onSubmit={send}>
      <TextField
        label="Email (optional)"
        type="email"
        autoComplete="email"
        hint={`Other players never see it${sendsMail ? '. Confirm it to get reminders and recaps.' : ', and the site sends no mail.'}`}
        {...bind(form, 'email')}
      />
      <Button type="submit" busy={form.formState.isSubmitting && 'Saving...'}>
        Save Email
      </Button>
    </form>
  );
}
