import { RefreshCw } from 'lucide-react';
import { formatSats } from '#domain/money/sats.ts';
import { explainLimit, mostWithdrawable } from '#domain/money/withdrawals.ts';
import { formatTime } from '#domain/time/display.ts';
import { api } from '#web/live/api.ts';
import { serverNow } from '#web/live/clock.ts';
import { useAccount } from '#web/live/hooks.ts';
import { useLoad } from '#web/live/use-load.ts';
import { Button } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { SwitchField } from '#web/ui/fields.tsx';
import { ErrorNotice } from '#web/ui/Notice.tsx';
import { PageHeader } from '#web/ui/Page.tsx';
import { Awaiting } from '#web/ui/states.tsx';
import { Tabs } from '#web/ui/Tabs.tsx';
import { useAction } from '#web/ui/toast.ts';
import { AddressForm } from '../wallet/AddressForm.tsx';
import { InvoiceForm } from '../wallet/InvoiceForm.tsx';
import { RecentWithdrawals } from '../wallet/RecentWithdrawals.tsx';
import { adminOnly } from './AdminOnly.tsx';
import { Books } from './Books.tsx';
import { NodeStatus } from './NodeStatus.tsx';
import { PendingWithdrawals } from './PendingWithdrawals.tsx';

function Funds() {
  // An audit reads the whole ledger, so only my own events and the button start one.
  const load = useLoad('audit', useAccount().state, async () => ({
    audit: await api('GET /api/admin/ledger'),
    at: new Date(serverNow()),
  }));
  const { busy, run } = useAction('Error', 'Could not change that.');
  if (!load.data) {
    return (
      <>
        <PageHeader title="Site Funds" />
        <Awaiting load={load}>Auditing the ledger...</Awaiting>
      </>
    );
  }

  const { audit, at } = load.data;
  const withdraw = {
    ofFees: true,
    balance: audit.fees,
    maxAmount: mostWithdrawable(audit.fees),
    maxReason: explainLimit(audit.fees),
  };
  const setPaused = (paused: boolean) =>
    run(() => api('PUT /api/admin/withdrawals/paused', { body: { paused } }).then(load.reload));
  const again = (
    <Button size="small" onClick={load.reload}>
      <RefreshCw /> Audit Again
    </Button>
  );

  return (
    <>
      <PageHeader title="Site Funds" actions={again}>
        Audited {formatTime(at)}
      </PageHeader>
      {load.error && <ErrorNotice>{load.error} These figures are from the last audit.</ErrorNotice>}
      <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-2">
        <div className="space-y-5">
          <Books audit={audit} />
          <NodeStatus audit={audit} />
          <Card title="Withdrawals">
            <SwitchField
              label="Pause withdrawals"
              hint={
                audit.paused
                  ? `${audit.paused}.`
                  : 'A failed audit pauses them too. Payments in flight still finish.'
              }
              checked={audit.paused !== null}
              onChange={({ target }) => !busy && setPaused(target.checked)}
            />
            <p className="text-sm text-muted">
              Each player may withdraw {formatSats(audit.dailyLimit)} in 24 hours.
            </p>
          </Card>
        </div>
        <div className="space-y-5">
          <PendingWithdrawals version={audit} onChecked={load.reload} />
          <Card title="Withdraw Fees">
            <Tabs
              label="Ways to withdraw"
              panels={{
                Address: <AddressForm {...withdraw} />,
                Invoice: <InvoiceForm {...withdraw} />,
              }}
            />
          </Card>
          <RecentWithdrawals ofFees />
        </div>
      </div>
    </>
  );
}

export const FundsPage = adminOnly(Funds);
