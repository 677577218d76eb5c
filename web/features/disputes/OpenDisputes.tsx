import { Link } from '@tanstack/react-router';
import { useState } from 'react';
import type { DisputeView } from '#domain/protocol/disputes.ts';
import { api } from '#web/live/api.ts';
import { useAccount } from '#web/live/hooks.ts';
import { useLoad } from '#web/live/use-load.ts';
import { Button } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { Confirm } from '#web/ui/Dialog.tsx';
import { TextField } from '#web/ui/fields.tsx';
import { toast, useAction } from '#web/ui/toast.ts';
import { DisputeText } from './Disputes.tsx';

type Verdict = { dispute: DisputeView; upheld: boolean };

/** Each new dispute notifies the administrators, so a new notification reloads the list. */
export function OpenDisputes({ version }: { version: number | undefined }) {
  const newest = useAccount().state?.notifications[0];
  const load = useLoad('disputes', `${version} ${newest?.id} ${newest?.message}`, () =>
    api('GET /api/admin/disputes'),
  );
  const [deciding, setDeciding] = useState<Verdict>();
  const [note, setNote] = useState('');
  const { run } = useAction('Error', 'The decision could not be sent.');
  if (!load.data?.disputes.length) return null;

  async function decide({ dispute: { id }, upheld }: Verdict) {
    await api('POST /api/admin/disputes/:id', { params: { id }, body: { upheld, note } });
    toast(upheld ? 'Dispute upheld' : 'Dispute dismissed');
    setNote('');
    load.reload();
  }
  return (
    <Card title="Open Disputes">
      <p className="text-sm text-muted">
        To uphold a dispute, first correct the result in its pool.
      </p>
      <ul className="divide-y">
        {load.data.disputes.map((dispute) => (
          <li key={dispute.id} className="space-y-2 py-3 first:pt-0 last:pb-0">
            <Link
              to="/admin"
              search={{ pool: dispute.poolId }}
              className="inline-block py-0.5 font-bold text-orange underline"
            >
              {dispute.poolName}
            </Link>
            <DisputeText dispute={dispute} />
            <div className="flex gap-2">
              {[true, false].map((upheld) => (
                <Button
                  key={String(upheld)}
                  size="small"
                  onClick={() => setDeciding({ dispute, upheld })}
                >
                  {upheld ? 'Uphold' : 'Dismiss'}
                </Button>
              ))}
            </div>
          </li>
        ))}
      </ul>
      {deciding && (
        <Confirm
          title={deciding.upheld ? 'Uphold this dispute?' : 'Dismiss this dispute?'}
          description="The result then stands as it is now. If the review window has ended, the prizes are paid at once."
          action="Decide"
          onConfirm={() => run(() => decide(deciding))}
          onClose={() => setDeciding(undefined)}
        >
          <TextField
            label="Note for the log (optional)"
            hint="Up to 500 characters"
            maxLength={500}
            value={note}
            onChange={({ target }) => setNote(target.value)}
          />
        </Confirm>
      )}
    </Card>
  );
}
