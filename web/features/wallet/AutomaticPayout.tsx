import { useState } from 'react';
import { useForm } from 'react-hook-form';
import { nameOfAddress, readAddress } from '#domain/money/destinations.ts';
import type { UserView } from '#domain/protocol/accounts.ts';
import { api } from '#web/live/api.ts';
import { Button } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { Dialog } from '#web/ui/Dialog.tsx';
import { PasswordField } from '#web/ui/fields.tsx';
import { bind, faultsOf, resolveWith, showServerFaults } from '#web/ui/forms.ts';
import { toast, useAction } from '#web/ui/toast.ts';
import { WalletPrompt } from '../auth/WalletPrompt.tsx';
import { AddressField } from './AddressField.tsx';

const BLANK = { lightningAddress: '', password: '' };

async function turnOff() {
  await api('PUT /api/wallet/payout-address', { body: { lightningAddress: null } });
  toast('Automatic payout is off');
}

function PayoutForm({ byWallet }: { byWallet: boolean }) {
  const form = useForm({
    defaultValues: BLANK,
    resolver: resolveWith(({ lightningAddress }: typeof BLANK) =>
      faultsOf(() => readAddress('lightningAddress', lightningAddress)),
    ),
  });
  const [signing, setSigning] = useState(false);
  const { busy, run } = useAction('Error', 'Could not save the address. Please try again.');

  async function save(k1?: string) {
    setSigning(false);
    try {
      await api('PUT /api/wallet/payout-address', { body: { ...form.getValues(), k1 } });
      toast('Automatic payout is on');
    } catch (error) {
      showServerFaults(form, error);
      throw error;
    }
  }
  const send = form.handleSubmit(() => (byWallet ? setSigning(true) : run(save)));

  return (
    <form noValidate className="grid gap-3" onSubmit={(event) => void send(event)}>
      <AddressField label="Payout Address" {...bind(form, 'lightningAddress')} />
      {!byWallet && (
        <PasswordField
          label="Your Password"
          autoComplete="current-password"
          {...bind(form, 'password')}
        />
      )}
      <Button type="submit" busy={busy && 'Saving...'}>
        {byWallet ? 'Sign and Save Address' : 'Save Address'}
      </Button>
      {signing && (
        <Dialog
          title="Confirm with your wallet"
          description="Use the wallet that you sign in with."
          onClose={() => setSigning(false)}
        >
          <WalletPrompt onSigned={(k1) => run(() => save(k1))} />
        </Dialog>
      )}
    </form>
  );
}

export function AutomaticPayout({ user }: { user: UserView }) {
  const { busy, run } = useAction('Error', 'Could not remove the address. Please try again.');
  return (
    <Card title="Automatic Payout">
      <p className="text-sm text-muted">
        {user.lightningAddress ? (
          <>
            Prizes go to{' '}
            <strong className="text-ink">{nameOfAddress(user.lightningAddress)}</strong>
          </>
        ) : (
          'Save a Lightning address, and prizes go there'
        )}{' '}
        the moment that you win them, less the routing fee. If that fails, they stay in your
        balance.
      </p>
      {user.lightningAddress ? (
        <Button busy={busy && 'Saving...'} onClick={() => run(turnOff)}>
          Turn Off
        </Button>
      ) : (
        <PayoutForm byWallet={user.authType === 'lightning'} />
      )}
    </Card>
  );
}
