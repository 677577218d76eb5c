import { Zap } from 'lucide-react';
import { useEffect, useEffectEvent } from 'react';
import { api, type Reply } from '#web/live/api.ts';
import { useClock } from '#web/live/clock.ts';
import { socket, useStream } from '#web/live/connection.ts';
import { useSite } from '#web/live/site.ts';
import { Button } from '#web/ui/Button.tsx';
import { Countdown } from '#web/ui/Countdown.tsx';
import { Notice } from '#web/ui/Notice.tsx';
import { toast, useAction } from '#web/ui/toast.ts';
import { WalletLink } from '../payments/WalletLink.tsx';

export type Challenge = Reply<'POST /api/auth/lightning/init'>;

export async function openChallenge(): Promise<Challenge> {
  const challenge = await api('POST /api/auth/lightning/init');
  // The login stream needs the new cookie, and a socket sends cookies only as it connects.
  socket.disconnect().connect();
  toast('Scan the QR code with your Lightning wallet');
  return challenge;
}

interface WalletChallengeProps {
  challenge: Challenge;
  onSigned: (k1: string) => void;
}

export function WalletChallenge({
  challenge: { k1, lnurl, qrCode, expiresAt },
  onSigned,
}: WalletChallengeProps) {
  const { state, refusal } = useStream<'login'>(`login:${k1}`);
  const signed = state?.signed ?? false;
  const expired = useClock((now) => state !== undefined && now >= Date.parse(expiresAt));
  const practice = useSite()?.practice;
  const wallet = useAction('Error', 'The practice wallet could not sign.');

  const proceed = useEffectEvent(onSigned);
  useEffect(() => {
    if (signed) proceed(k1);
  }, [signed, k1]);

  if (!signed && (expired || refusal))
    return (
      <Notice tone="yellow" announce>
        This code has expired.
      </Notice>
    );
  const playWallet = async () => (await import('./practice-wallet.ts')).signAsWallet(lnurl);
  return (
    <>
      <img
        src={qrCode}
        alt="Lightning sign-in QR code"
        className="mx-auto w-full max-w-64 rounded-2xl [image-rendering:pixelated]"
      />
      <p className="text-center text-sm text-muted">
        This page carries on by itself once your wallet has signed.{' '}
        {state && (
          <>
            Expires in <Countdown to={expiresAt} />
          </>
        )}
      </p>
      {practice && (
        <Button
          variant="primary"
          className="w-full"
          busy={(wallet.busy || signed) && 'Signing...'}
          onClick={() => wallet.run(playWallet)}
        >
          <Zap /> Sign with Practice Wallet
        </Button>
      )}
      <WalletLink to={lnurl} />
    </>
  );
}
