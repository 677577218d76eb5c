import { clsx } from 'clsx';
import { toast } from '#web/ui/toast.ts';
import { api } from '#web/live/api.ts';
import type { PersonView } from '#domain/protocol/console.ts';
import { useForm, useWatch } from 'react-hook-form';
import { useState } from 'react';
import { Options, SelectField, SwitchField } from '#web/ui/fields.tsx';
import { PeopleSearch, PERSON_ROW } from './people/PeopleSearch.tsx';
import type { Assignment, UnbookedView } from '#domain/protocol/unbooked.ts';
import type { FieldErrors } from '#domain/problem.ts';
import { ActionDialog } from './ActionDialog.tsx';
import type { Proof } from '../auth/ProofPrompt.tsx';
import { bind, resolveWith } from '#web/ui/forms.ts';
import { formatSats } from '#domain/money/sats.ts';

interface AssignDialogProps {
  payment: UnbookedView;
  onDone: () => void;
  onClose: () => void;
}
type Values = { to: Assignment['to'] | ''; operatorCovers: boolean };

export function AssignDialog({ payment, onDone, onClose }: AssignDialogProps) {
  const { id, incoming, inFlight, sats, likelyOwner } = payment;
  const [player, setPlayer] = useState<PersonView>();
  const form = useForm<Values>({
    defaultValues: { to: likelyOwner ? 'player' : '', operatorCovers: false },
    resolver: resolveWith(({ to }: Values): FieldErrors => {
      if (!to) return { to: 'Choose whose it is' };
      return to === 'player' && !player ? { to: 'Choose the player below' } : {};
    }),
  });
  const toPlayer = useWatch({ control: form.control, name: 'to' }) === 'player';
  const lacking = player && !incoming && !inFlight ? sats - player.balance : 0;

  async function send({ to, operatorCovers }: Values, proof?: Proof) {
    if (!to) return;
    await api('POST /api/admin/unbooked/:id', {
      params: { id: String(id) },
      body: { to, playerId: player?.id, operatorCovers, ...proof },
    });
    toast('Payment assigned');
    onDone();
  }

  return (
    <ActionDialog
      guarded
      form={form}
      send={send}
      onClose={onClose}
      action="Assign"
      title={`${formatSats(sats)} ${incoming ? 'came in' : 'went out'}`}
      description={`They are ${incoming ? 'added to' : 'taken from'} the account that you choose. This cannot be undone, except by an adjustment.`}
    >
      <SelectField label="Whose is it?" {...bind(form, 'to')}>
        <Options
          of={[
            ['', 'Choose one'],
            ['player', "A player's"],
            [
              'operator',
              incoming
                ? "The operator's: add it to the fees"
                : "The operator's: take it from the fees",
            ],
            ['outside', "Not the site's: I used the node myself"],
            ...(inFlight ? [['failed', "Nobody's: my wallet shows that it failed"] as const] : []),
          ]}
        />
      </SelectField>
      {toPlayer && (
        <PeopleSearch
          perPage={5}
          first={likelyOwner?.username}
          row={(person, summary) => (
            <button
              type="button"
              aria-pressed={person.id === player?.id}
              className={clsx(PERSON_ROW, 'aria-pressed:bg-orange-wash')}
              onClick={() => setPlayer(person)}
            >
              {summary}
            </button>
          )}
        />
      )}
      {toPlayer && player && (
        <p className="text-sm">
          Chosen: <bdi className="font-semibold">{player.username}</bdi>
        </p>
      )}
      {toPlayer && lacking > 0 && (
        <SwitchField
          label={`The operator bears the ${formatSats(lacking)} that they lack`}
          hint="If this was a prize, enter that pool's results again first, or they will be paid twice."
          {...bind(form, 'operatorCovers')}
        />
      )}
    </ActionDialog>
  );
}
