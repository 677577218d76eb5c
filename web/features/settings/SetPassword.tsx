import { useState } from 'react';
import { useForm } from 'react-hook-form';
import { passwordChange } from '#domain/protocol/accounts.ts';
import { api } from '#web/live/api.ts';
import { Button } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { Dialog } from '#web/ui/Dialog.tsx';
import { Notice } from '#web/ui/Notice.tsx';
import { toast } from '#web/ui/toast.ts';
import { NewPasswordFields, resolveNewPassword } from '../auth/NewPasswordFields.tsx';
import { WalletPrompt } from '../auth/WalletPrompt.tsx';

const BLANK = { newPassword: '', confirmation: '' };
const resolver = resolveNewPassword<typeof BLANK>(passwordChange.pick({ newPassword: true }));

export function SetPassword({ username }: { username: string }) {
  const form = useForm({ defaultValues: BLANK, resolver });
  const [step, setStep] = useState<'typing' | 'signing'>();
  const close = () => setStep(undefined);
  const send = form.handleSubmit(() => setStep('signing'));

  async function save(k1: string) {
    const { newPassword } = form.getValues();
    await api('POST /api/auth/set-password', { body: { k1, newPassword } });
    close();
    toast('Password set', `You can now also log in as ${username}.`);
  }

  return (
    <Card title="Password">
      <Notice>You sign in with your Lightning wallet, so no password is needed.</Notice>
      <Button onClick={() => setStep('typing')}>Add a Password</Button>
      {step && (
        <Dialog
          title="Add a password"
          description={`Your username is ${username}. Your wallet confirms the change, and your other devices are logged out.`}
          onClose={close}
        >
          {step === 'signing' ? (
            <WalletPrompt onSigned={save} />
          ) : (
            <form noValidate className="grid gap-4" onSubmit={(event) => void send(event)}>
              {/* This is for password managers, since nobody remembers a generated name. */}
              <input hidden readOnly autoComplete="username" value={username} />
              <NewPasswordFields form={form} />
              <Button type="submit" variant="primary">
                Continue
              </Button>
            </form>
          )}
        </Dialog>
      )}
    </Card>
  );
}
