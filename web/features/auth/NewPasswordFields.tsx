import type { Path, UseFormReturn } from 'react-hook-form';
import type { z } from 'zod';
import { parse } from '#domain/protocol/parse.ts';
import { PasswordField } from '#web/ui/fields.tsx';
import { bind, faultsOf, resolveWith } from '#web/ui/forms.ts';

type NewPassword = Record<'newPassword' | 'confirmation', string>;

export const resolveNewPassword = <Values extends NewPassword>(schema: z.ZodObject) =>
  resolveWith((values: Values) => {
    const faults = faultsOf(() => parse(schema, values));
    if (!values.confirmation) faults.confirmation = 'Please confirm your new password';
    else if (values.confirmation !== values.newPassword)
      faults.confirmation = "Passwords don't match";
    return faults;
  });

export function NewPasswordFields<Values extends NewPassword>({
  form,
}: {
  form: UseFormReturn<Values>;
}) {
  return (
    <>
      <PasswordField
        label="New Password"
        autoComplete="new-password"
        placeholder="min 8 characters"
        {...bind(form, 'newPassword' as Path<Values>)}
      />
      <PasswordField
        label="Confirm New Password"
        autoComplete="new-password"
        {...bind(form, 'confirmation' as Path<Values>)}
      />
    </>
  );
}
