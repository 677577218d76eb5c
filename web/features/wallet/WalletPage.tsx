import { clsx } from 'clsx';
import { Plus } from 'lucide-react';
import { formatSats } from '#domain/money/sats.ts';
import { explainLimit } from '#domain/money/withdrawals.ts';
import { api } from '#web/live/api.ts';
import { useAccount, useLobby } from '#web/live/hooks.ts';
import { useLoad } from '#web/live/use-load.ts';
import { Button } from '#web/ui/Button.tsx';
import { Card, CARD } from '#web/ui/Card.tsx';
import { Notice } from '#web/ui/Notice.tsx';
import { PageHeader } from '#web/ui/Page.tsx';
import { Pager, usePages } from '#web/ui/Pager.tsx';
import { Awaiting } from '#web/ui/states.tsx';
import { Tabs } from '#web/ui/Tabs.tsx';
import { openCheckout } from '../payments/checkout.ts';
import { AddressForm } from './AddressForm.tsx';
import { AutomaticPayout } from './AutomaticPayout.tsx';
import { InvoiceForm } from './InvoiceForm.tsx';
import { LinkPanel } from './LinkPanel.tsx';
import { OpenLink } from './OpenLink.tsx';
import { Protection } from './Protection.tsx';
import { RecentWithdrawals } from './RecentWithdrawals.tsx';
import { Statement } from './Statement.tsx';

function Wallet() {
  const { state } = useAccount();
  const lobby = useLobby();
  const pages = usePages();
  // Every change of the balance makes a new `user` object, even one that ends where it began.
  const load = useLoad('wallet', state?.user, () =>
    api('GET /api/wallet', { query: { limit: 20 } }),
  );
  const older = useLoad(`wallet ${pages.cursor}`, null, async () =>
    pages.cursor
      ? api('GET /api/wallet', { query: { limit: 20, cursor: pages.cursor } })
      : undefined,
  );
  if (!state || !load.data) return <Awaiting load={load}>Loading your wallet...</Awaiting>;

  const { user } = state;
  const page = pages.cursor ? older.data : load.data;
  const withdraw = {
    ofFees: false,
    balance: user.balance,
    maxAmount: load.data.withdrawable,
    maxReason: explainLimit(load.data.balance, load.data.leftToday),
  };
  return (
    <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-2">
      <div className="space-y-5">
        <div className={clsx(CARD, 'flex flex-wrap items-center justify-between gap-3')}>
          <dl>
            <dt className="text-sm text-muted">Your balance</dt>
            <dd className="text-3xl font-extrabold">{formatSats(user.balance)}</dd>
          </dl>
          <Button variant="primary" onClick={() => openCheckout({ type: 'deposit' })}>
            <Plus /> Add Sats
          </Button>
        </div>
        <Card title="Withdraw">
          {(lobby.state ?? load.data).withdrawalsPaused && (
            <Notice tone="yellow">
              Withdrawals are paused for now. Your balance is unchanged.
            </Notice>
          )}
          <Tabs
            label="Ways to withdraw"
            panels={{
              Address: <AddressForm {...withdraw} saved={user.lightningAddress} />,
              Invoice: <InvoiceForm {...withdraw} />,
              Scan: <LinkPanel user={user} maxReason={withdraw.maxReason} />,
            }}
          />
          <OpenLink />
        </Card>
        <RecentWithdrawals ofFees={false} />
        {(user.balance > 0 || user.balanceProtected) && <Protection user={user} />}
        <AutomaticPayout user={user} />
      </div>
      {page ? (
        <Statement lines={page.entries}>
          <Pager pages={pages} nextCursor={page.nextCursor} />
        </Statement>
      ) : (
        <Awaiting load={older}>Loading your statement...</Awaiting>
      )}
    </div>
  );
}

export const WalletPage = () => (
  <>
    <PageHeader title="Wallet" />
    <Wallet />
  </>
);
