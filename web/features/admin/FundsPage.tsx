import { Unbooked } from './Unbooked.tsx';
import { PauseSwitch } from './PauseSwitch.tsx';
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
import { ErrorNotice } from '#web/ui/Notice.tsx';
import { PageHeader } from '#web/ui/Page.tsx';
import { Awaiting } from '#web/ui/states.tsx';
import { Tabs } from '#web/ui/Tabs.tsx';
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

  if (!load.data) {
    return (
      <>
        <PageHeader title="Site Funds" />
        <Awaiting load={load}>Auditing the ledger...</Awaiting>
      </>
    );
  }

  const { audit, at } = load.data;
  const fees = Math.max(0, audit.fees);
  const withdraw = {
    ofFees: true,
    balance: fees,
    maxAmount: mostWithdrawable(fees),
    maxReason: explainLimit(fees),
  };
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
      <Unbooked version={audit} onAssigned={load.reload} />
      <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-2">
        <div className="space-y-5">
          <Books audit={audit} />
          <NodeStatus audit={audit} />
          <Card title="Withdrawals">
            <PauseSwitch audit={audit} onChange={load.reload} />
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
