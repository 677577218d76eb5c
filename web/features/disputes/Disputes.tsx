import { useLocation } from '@tanstack/react-router';
import { useEffect, useState } from 'react';
import { isEnded } from '#domain/pools/status.ts';
import type { DisputeView } from '#domain/protocol/disputes.ts';
import { api, type Reply } from '#web/live/api.ts';
import { useMembers, type PoolState } from '#web/live/hooks.ts';
import { useLoad } from '#web/live/use-load.ts';
import { Button } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { Dialog } from '#web/ui/Dialog.tsx';
import { Options, SelectField, TextField } from '#web/ui/fields.tsx';
import { toast, useAction } from '#web/ui/toast.ts';

export const DisputeText = ({ dispute }: { dispute: DisputeView }) => (
  <div className="text-sm">
    <p className="font-semibold">{dispute.result}</p>
    <p className="text-muted">
      <bdi>{dispute.username}</bdi>: {dispute.reason}
    </p>
  </div>
);

interface DisputeFormProps {
  poolId: string;
  results: Reply<'GET /api/pools/:id/disputes'>['disputable'];
  onClose: () => void;
}

function DisputeForm({ poolId, results, onClose }: DisputeFormProps) {
  const [logId, setLogId] = useState(results[0]?.logId ?? 0);
  const [reason, setReason] = useState('');
  const { busy, run } = useAction('Error', 'The dispute could not be sent.');
  async function send() {
    await api('POST /api/pools/:id/disputes', { params: { id: poolId }, body: { logId, reason } });
    toast('Dispute sent', 'The prizes wait until an administrator decides it.');
    onClose();
  }
  return (
    <Dialog
      title="Dispute a Result"
      description="It holds the prizes until an administrator decides. Everyone in the pool can read it."
      onClose={onClose}
    >
      <form
        className="space-y-4"
        onSubmit={(event) => {
          event.preventDefault();
          run(send);
        }}
      >
        <SelectField
          label="Result"
          // A phone cuts the option short before it says who won, so the hint repeats it.
          hint={results.find((line) => line.logId === logId)?.result}
          value={logId}
          onChange={({ target }) => setLogId(Number(target.value))}
        >
          <Options of={results.map((line) => [line.logId, line.result])} />
        </SelectField>
        <TextField
          label="What is wrong?"
          hint="Up to 500 characters"
          required
          maxLength={500}
          value={reason}
          onChange={({ target }) => setReason(target.value)}
        />
        <Button type="submit" variant="primary" className="w-full" busy={busy && 'Sending...'}>
          Send Dispute
        </Button>
      </form>
    </Dialog>
  );
}

export function Disputes({ state: { pool, me } }: { state: PoolState }) {
  const lastLine = useMembers(pool.id).state?.log[0]?.id;
  const { data } = useLoad(pool.id, lastLine, () =>
    api('GET /api/pools/:id/disputes', { params: { id: pool.id } }),
  );
  const [open, setOpen] = useState(false);
  const linked = useLocation({ select: ({ hash }) => hash === 'disputes' }) && data !== undefined;
  useEffect(() => {
    if (linked) document.getElementById('disputes')?.scrollIntoView();
  }, [linked]);
  if (!data || isEnded(pool.status)) return null;
  const { disputes, disputable } = data;
  const mayDispute = me && disputable.length > 0;
  if (!mayDispute && disputes.length === 0) return null;
  return (
    <Card id="disputes" title="Disputes">
      {disputes.length === 0 && (
        <p className="text-sm text-muted">
          The creator enters this pool's results. If one is wrong, an administrator will look at it.
        </p>
      )}
      {disputes.map((dispute) => (
        <DisputeText key={dispute.id} dispute={dispute} />
      ))}
      {mayDispute && (
        <Button size="small" className="w-full" onClick={() => setOpen(true)}>
          Dispute a Result
        </Button>
      )}
      {open && <DisputeForm poolId={pool.id} results={disputable} onClose={() => setOpen(false)} />}
    </Card>
  );
}
