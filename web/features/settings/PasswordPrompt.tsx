import { useForm } from 'react-hook-form';
import { Problem } from '#domain/problem.ts';
import { login } from '#domain/protocol/accounts.ts';
import { parse } from '#domain/protocol/parse.ts';
import { messageOf } from '#web/live/api.ts';
import { PasswordField } from '#web/ui/fields.tsx';
import { bind, faultsOf, resolveWith, showServerFaults } from '#web/ui/forms.ts';
import { ErrorNotice } from '#web/ui/Notice.tsx';
import { SubmitButton } from '#web/ui/submit.tsx';

const schema = login.pick({ password: true });

interface PasswordPromptProps {
  action: string;
  onSubmit: (password: string) => Promise<void>;
}

export function PasswordPrompt({ action, onSubmit }: PasswordPromptProps) {
  const form = useForm({
    defaultValues: { password: '' },
    resolver: resolveWith((values: { password: string }) => faultsOf(() => parse(schema, values))),
  });
  const { errors } = form.formState;
  const send = form.handleSubmit(({ password }) =>
    onSubmit(password).catch((error: unknown) => {
      if (error instanceof Problem && error.fields?.password) return showServerFaults(form, error);
      const message = messageOf(error, 'Could not reach the site. Please try again.');
      form.setError('root', { message });
    }),
  );

  return (
    <form noValidate className="grid gap-4" onSubmit={(event) => void send(event)}>
      <PasswordField
        label="Your Password"
        autoComplete="current-password"
        {...bind(form, 'password')}
      />
      <ErrorNotice>{errors.root?.message}</ErrorNotice>
      <SubmitButton form={form} busy="Checking...">
        {action}
      </SubmitButton>
    </form>
  );
}
