import { toast } from '#web/ui/toast.ts';
import { api, type Reply } from '#web/live/api.ts';
import { useForm } from 'react-hook-form';
import { useState } from 'react';
import { NumberField, Options, SelectField, TextField } from '#web/ui/fields.tsx';
import { Dialog } from '#web/ui/Dialog.tsx';
import { CopyField } from '#web/ui/CopyField.tsx';
import { ActionDialog } from '../ActionDialog.tsx';
import { parse } from '#domain/protocol/parse.ts';
import { adjustment, MAX_REASON_LENGTH, type PersonView } from '#domain/protocol/console.ts';
import { asNumber, bind, faultsOf, resolveWith } from '#web/ui/forms.ts';
import { formatSats } from '#domain/money/sats.ts';

export interface PersonDialogProps {
  person: PersonView;
  onDone: () => void;
  onClose: () => void;
}

const reasonField = {
  label: 'Reason',
  hint: 'The player sees this.',
  maxLength: MAX_REASON_LENGTH,
};

export function AdjustDialog({ person, onDone, onClose }: PersonDialogProps) {
  const form = useForm({
    defaultValues: { direction: '', amount: 0, reason: '' },
    resolver: resolveWith(
      ({ direction, amount, reason }: { direction: string; amount: number; reason: string }) => ({
        ...(!direction && { direction: 'Choose whether to add or take' }),
        ...faultsOf(() => parse(adjustment, { amount, reason })),
        ...(amount < 0 && { amount: 'The amount must be above 0' }),
      }),
    ),
  });
  return (
    <ActionDialog
      guarded
      form={form}
      title="Adjust the balance"
      action="Transfer"
      onClose={onClose}
      description={`${person.username} has ${formatSats(person.balance)}. The sats come from the operator's account, or go to it.`}
      send={async ({ direction, amount, reason }, proof) => {
        const body = { amount: direction === 'add' ? amount : -amount, reason, ...proof };
        await api('POST /api/admin/users/:id/adjustments', { params: { id: person.id }, body });
        toast('Balance adjusted');
        onDone();
      }}
    >
      <SelectField label="Direction" {...bind(form, 'direction')}>
        <Options
          of={[
            ['', 'Choose one'],
            ['add', 'Add to their balance'],
            ['take', 'Take from their balance'],
          ]}
        />
      </SelectField>
      <NumberField label="Amount in sats" {...bind(form, 'amount', asNumber())} />
      <TextField {...reasonField} {...bind(form, 'reason')} />
    </ActionDialog>
  );
}

export function SuspendDialog({ person, onDone, onClose }: PersonDialogProps) {
  const form = useForm({ defaultValues: { reason: '' } });
  const suspended = !person.suspended;
  return (
    <ActionDialog
      form={form}
      onClose={onClose}
      action={suspended ? 'Suspend' : 'Lift It'}
      title={suspended ? `Suspend ${person.username}?` : 'Lift the suspension?'}
      description={
        suspended
          ? 'They will not be able to pay in, join, pick, chat or run pools. They can still withdraw, and the picks that they made stand.'
          : `${person.username} will be able to play again.`
      }
      send={({ reason }) =>
        api('PUT /api/admin/users/:id/suspended', {
          params: { id: person.id },
          body: { suspended, reason },
        }).then(onDone)
      }
    >
      {suspended && <TextField {...reasonField} {...bind(form, 'reason')} />}
    </ActionDialog>
  );
}

export function RoleDialog({ person, onDone, onClose }: PersonDialogProps) {
  const isAdmin = !person.isAdmin;
  return (
    <ActionDialog
      guarded
      form={useForm()}
      onClose={onClose}
      action={isAdmin ? 'Grant the Role' : 'Take the Role Away'}
      title={isAdmin ? `Make ${person.username} an administrator?` : 'Take the role away?'}
      description={
        isAdmin
          ? 'They will be able to do all that you can: enter results, move balances and withdraw the fees.'
          : `${person.username} will be a player like any other.`
      }
      send={(_values, proof) =>
        api('PUT /api/admin/users/:id/role', {
          params: { id: person.id },
          body: { isAdmin, ...proof },
        }).then(onDone)
      }
    />
  );
}

export function ResetDialog({ person, onClose }: PersonDialogProps) {
  const form = useForm();
  const [reset, setReset] = useState<Reply<'POST /api/admin/users/:id/password-reset'>>();
  if (reset)
    return (
      <Dialog
        title={`New password for ${person.username}`}
        description={`It is shown only now. ${reset.effects}`}
        onClose={onClose}
      >
        <CopyField label="New password" text={reset.password} />
      </Dialog>
    );
  return (
    <ActionDialog
      guarded
      form={form}
      onClose={onClose}
      action="Reset Password"
      title="Reset the password?"
      description={`Whoever you give the new one to can take the sats of ${person.username}, so be sure who is asking. Every other way into the account is closed.`}
      send={(_values, proof) =>
        api('POST /api/admin/users/:id/password-reset', {
          params: { id: person.id },
          body: { ...proof },
        }).then(setReset)
      }
    />
  );
}
