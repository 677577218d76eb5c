import { ErrorNotice } from '#web/ui/Notice.tsx';
import { useCurrentUser } from '#web/live/current-user.ts';
import { messageOf } from '#web/live/api.ts';
import { showServerFaults } from '#web/ui/forms.ts';
import { Problem } from '#domain/problem.ts';
import { type Proof, ProofPrompt } from '../auth/ProofPrompt.tsx';
import { SubmitButton } from '#web/ui/submit.tsx';
import { Dialog } from '#web/ui/Dialog.tsx';
import { type ReactNode, useState } from 'react';
import type { FieldValues, UseFormReturn } from 'react-hook-form';

interface ActionDialogProps<Values extends FieldValues> {
  title: string;
  description: ReactNode;
  action: string;
  form: UseFormReturn<Values>;
  /** An administrator who protects their balance is asked to prove who they are for this. */
  guarded?: boolean;
  send: (values: Values, proof?: Proof) => Promise<unknown>;
  onClose: () => void;
  children?: ReactNode;
}

/** A refusal shows in the dialog, which stays open with what was typed. */
export function ActionDialog<Values extends FieldValues>(props: ActionDialogProps<Values>) {
  const { action, form, guarded, send, children, ...dialog } = props;
  const user = useCurrentUser();
  const [toProve, setToProve] = useState<Values>();

  async function attempt(values: Values, proof?: Proof) {
    try {
      await send(values, proof);
    } catch (error) {
      const faulty = Object.keys((error instanceof Problem && error.fields) || {});
      if (faulty.includes('password')) throw error;
      setToProve(undefined);
      if (faulty.some((name) => name in values)) showServerFaults(form, error);
      else form.setError('root', { message: messageOf(error, 'Could not reach the site.') });
    }
  }
  const submit = form.handleSubmit((values) =>
    guarded && user?.balanceProtected ? setToProve(values) : attempt(values),
  );

  return (
    <Dialog {...dialog}>
      {user && toProve ? (
        <ProofPrompt
          user={user}
          action={action}
          acceptsWallet
          onProof={(proof) => attempt(toProve, proof)}
        />
      ) : (
        <form noValidate className="grid gap-4" onSubmit={(event) => void submit(event)}>
          {children}
          <ErrorNotice>{form.formState.errors.root?.message}</ErrorNotice>
          <SubmitButton form={form} busy="Saving...">
            {action}
          </SubmitButton>
        </form>
      )}
    </Dialog>
  );
}
