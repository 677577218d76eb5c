import type { ComponentProps, SubmitEvent } from 'react';
import type { FieldValues, UseFormReturn } from 'react-hook-form';
import { messageOf } from '#web/live/api.ts';
import { Button } from './Button.tsx';
import { showServerFaults } from './forms.ts';
import { toastFailure } from './toast.ts';

/** This makes a form's `onSubmit`. A failure shows on the fields at fault, and in a toast. */
export function submitHandler<Values extends FieldValues>(
  form: UseFormReturn<Values>,
  [title, fallback]: readonly [string, string],
  send: (values: Values) => Promise<void>,
) {
  const submit = form.handleSubmit((values) =>
    send(values).catch((error: unknown) => {
      showServerFaults(form, error);
      toastFailure(title, messageOf(error, fallback));
    }),
  );
  return (event: SubmitEvent) => void submit(event);
}

interface SubmitButtonProps extends Omit<ComponentProps<typeof Button>, 'form'> {
  form: { formState: { isSubmitting: boolean } };
  busy: string;
}

export const SubmitButton = ({ form, busy, ...button }: SubmitButtonProps) => (
  <Button type="submit" variant="primary" busy={form.formState.isSubmitting && busy} {...button} />
);
