import { useAction } from '#web/ui/toast.ts';
import { Problem } from '#domain/problem.ts';
import { SwitchField } from '#web/ui/fields.tsx';
import type { Audit } from './Books.tsx';
import { Confirm } from '#web/ui/Dialog.tsx';
import { api } from '#web/live/api.ts';
import { useState } from 'react';

/** Resuming asks first if the page shows a shortfall, or if the server names a risk. */
export function PauseSwitch({ audit, onChange }: { audit: Audit; onChange: () => void }) {
  const { busy, run } = useAction('Error', 'Could not change that.');
  const [risk, setRisk] = useState<{ message: string; fromServer: boolean }>();
  const shortfall = audit.warnings.find(
    ({ code }) => code === 'shortfall' || code === 'cannot_pay_all',
  );

  async function send(paused: boolean, acceptRisk = false) {
    try {
      await api('PUT /api/admin/withdrawals/paused', { body: { paused, acceptRisk } });
    } catch (error) {
      if (!(error instanceof Problem && error.code === 'risk_not_accepted')) throw error;
      setRisk({ message: `${error.message}.`, fromServer: true });
    } finally {
      onChange();
    }
  }

  function toggle(paused: boolean) {
    if (!paused && shortfall) setRisk({ message: shortfall.message, fromServer: false });
    else if (!busy) run(() => send(paused));
  }

  return (
    <>
      <SwitchField
        label="Pause withdrawals"
        checked={audit.paused !== null}
        onChange={({ target }) => toggle(target.checked)}
        hint={
          audit.paused
            ? `${audit.paused}.`
            : 'A failed audit pauses them too. Payments in flight still finish.'
        }
      />
      {risk && (
        <Confirm
          danger
          title="Resume withdrawals anyway?"
          action="Resume Anyway"
          description={`${risk.message} Those who withdraw first may take sats that are owed to others.`}
          // The server may know of more risks than the page, and none is accepted unseen.
          onConfirm={() => run(() => send(false, risk.fromServer))}
          onClose={() => setRisk(undefined)}
        />
      )}
    </>
  );
}
