import { QrCode as QrIcon, Zap } from 'lucide-react';
import { useState } from 'react';
import { formatSats } from '#domain/money/sats.ts';
import { api, type Reply } from '#web/live/api.ts';
import { useClock } from '#web/live/clock.ts';
import { useAccount } from '#web/live/hooks.ts';
import { useSite } from '#web/live/site.ts';
import { Button } from '#web/ui/Button.tsx';
import { CopyField } from '#web/ui/CopyField.tsx';
import { Countdown } from '#web/ui/Countdown.tsx';
import { QrCode } from '#web/ui/QrCode.tsx';
import { useAction } from '#web/ui/toast.ts';
import { WalletLink } from '../payments/WalletLink.tsx';

export function LinkPanel() {
  const newest = useAccount().state?.withdrawals[0]?.id;
  const [link, setLink] = useState<
    Reply<'POST /api/withdrawals/link'> & { after: string | undefined }
  >();
  const expired = useClock((now) => link !== undefined && now >= Date.parse(link.expiresAt));
  const practice = useSite()?.practice;
  const { busy, run } = useAction(
    'Withdrawal Refused',
    'Could not reach the site. Please try again.',
  );

  // A new withdrawal means that the code has been used, or is out of date.
  if (!link || expired || link.after !== newest) {
    const open = async () =>
      setLink({ ...(await api('POST /api/withdrawals/link')), after: newest });
    return (
      <>
        <p className="text-sm text-muted">
          Scan a code with your wallet, and choose the amount there. Anyone who scans it can take
          the sats, so keep it to yourself.
        </p>
        <Button
          variant="primary"
          className="w-full"
          busy={busy && 'Processing...'}
          onClick={() => run(open)}
        >
          <QrIcon /> Show Withdraw Code
        </Button>
      </>
    );
  }

  const playWallet = async () => (await import('./practice-link.ts')).redeemAsWallet(link.lnurl);
  return (
    <div className="space-y-3">
      <QrCode text={link.lnurl} label="Withdraw link QR code" />
      <p className="text-center text-sm text-muted">
        Good once, for up to {formatSats(link.maxAmount)}.{' '}
        <span className="inline-block">
          Expires in <Countdown to={link.expiresAt} />
        </span>
      </p>
      <CopyField label="Withdraw link" text={link.lnurl} />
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
      <WalletLink to={link.lnurl} />
    </div>
  );
}
