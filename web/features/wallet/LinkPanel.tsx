import { QrCode as QrIcon, Zap } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { UserView } from '#domain/protocol/accounts.ts';
import { api, type Reply } from '#web/live/api.ts';
import { amendStream } from '#web/live/connection.ts';
import { useAccount } from '#web/live/hooks.ts';
import { useSite } from '#web/live/site.ts';
import { Button } from '#web/ui/Button.tsx';
import { CopyField } from '#web/ui/CopyField.tsx';
import { Notice } from '#web/ui/Notice.tsx';
import { QrCode } from '#web/ui/QrCode.tsx';
import { useAction } from '#web/ui/toast.ts';
import { ProofDialog, type Proof } from '../auth/ProofPrompt.tsx';
import { WalletLink } from '../payments/WalletLink.tsx';
import { cancelLink, useOpenLink } from './OpenLink.tsx';

/** Anyone who has seen a code can take its sats, so it is cancelled when it leaves the screen. */
function useCancelOnLeaving(id: string | undefined) {
  useEffect(() => {
    if (!id) return undefined;
    // If this does not arrive, the wallet page goes on saying that a code is open.
    const cancel = () => void cancelLink(id).catch(() => undefined);
    window.addEventListener('pagehide', cancel);
    return () => {
      window.removeEventListener('pagehide', cancel);
      cancel();
    };
  }, [id]);
}

function Code({ lnurl }: { lnurl: string }) {
  const practice = useSite()?.practice;
  const { busy, run } = useAction('Withdrawal Refused', 'Could not reach the site.');
  const playWallet = async () => (await import('./practice-link.ts')).redeemAsWallet(lnurl);
  return (
    <div className="space-y-3">
      <QrCode text={lnurl} label="Withdraw link QR code" />
      <p className="text-center text-sm text-muted">
        Stay on this page until your wallet has finished.
      </p>
      <CopyField label="Withdraw link" text={lnurl} />
      {practice && (
        <Button
          variant="primary"
          className="w-full"
          busy={busy && 'Processing...'}
          onClick={() => run(playWallet)}
        >
          <Zap /> Scan with Practice Wallet
        </Button>
      )}
      <WalletLink to={lnurl} />
    </div>
  );
}

export function LinkPanel({ user, maxReason }: { user: UserView; maxReason: string }) {
  const open = useOpenLink();
  const known = useAccount().state?.withdrawLink;
  const [made, setMade] = useState<Reply<'POST /api/withdrawals/link'>>();
  const [asking, setAsking] = useState(false);
  const { busy, run } = useAction('Withdrawal Refused', 'Could not reach the site.');
  useCancelOnLeaving(made?.id);

  async function make(proof?: Proof) {
    const link = await api('POST /api/withdrawals/link', { body: proof ?? {} });
    // The answer may come before its event, or while the socket is down.
    amendStream<'user'>(`user:${user.id}`, ({ withdrawLink }) =>
      withdrawLink === known ? { withdrawLink: link } : {},
    );
    setMade(link);
    setAsking(false);
  }

  if (made && made.id === open?.id) return <Code lnurl={made.lnurl} />;
  return (
    <>
      {made && open && !busy && !asking && (
        <Notice announce>A newer code has replaced the one that was shown here.</Notice>
      )}
      <p className="text-sm text-muted">
        Scan a code with your wallet, and choose the amount there. Anyone who scans it can take the
        sats, so keep it to yourself. {maxReason}.
      </p>
      <Button
        variant="primary"
        className="w-full"
        busy={busy && 'Processing...'}
        onClick={() => (user.balanceProtected ? setAsking(true) : run(make))}
      >
        <QrIcon /> Show Withdraw Code
      </Button>
      {asking && (
        <ProofDialog
          title="Show a withdraw code"
          user={user}
          action="Show Code"
          acceptsWallet
          onProof={make}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
