import { Wallet, Zap } from 'lucide-react';
import { useEffect, useState } from 'react';
import { api, messageOf, type Reply } from '#web/live/api.ts';
import { useClock } from '#web/live/clock.ts';
import { socket, useStream } from '#web/live/connection.ts';
import { setCurrentUser } from '#web/live/current-user.ts';
import { useSite } from '#web/live/site.ts';
import { Button, buttonClass } from '#web/ui/Button.tsx';
import { Countdown } from '#web/ui/Countdown.tsx';
import { Notice } from '#web/ui/Notice.tsx';
import { toast, toastFailure, useAction } from '#web/ui/toast.ts';

type Challenge = Reply<'POST /api/auth/lightning/init'>;

function Waiting({ challenge: { k1, lnurl, qrCode, expiresAt } }: { challenge: Challenge }) {
  const { state, refusal } = useStream<'login'>(`login:${k1}`);
  const signed = state?.signed ?? false;
  const expired = useClock((now) => state !== undefined && now >= Date.parse(expiresAt));
  const practice = useSite()?.practice;
  const wallet = useAction('Login failed', 'The practice wallet could not sign.');

  useEffect(() => {
    if (!signed) return;
    api('POST /api/auth/lightning/complete', { body: { k1 } }).then(
      ({ user }) => {
        setCurrentUser(user);
        toast('Logged in successfully!');
      },
      (error: unknown) =>
        toastFailure('Login failed', messageOf(error, 'Could not reach the site.')),
    );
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
        This page signs in by itself once your wallet has signed.{' '}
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
      <a href={`lightning:${lnurl}`} className={buttonClass({ className: 'w-full' })}>
        <Wallet /> Open in Wallet
      </a>
    </>
  );
}

export function LightningLogin() {
  const [challenge, setChallenge] = useState<Challenge>();
  const { busy, run } = useAction('Error', 'Failed to initialize Lightning auth.');

  async function start() {
    const opened = await api('POST /api/auth/lightning/init');
    // The stream is for the browser that holds the new cookie, and a socket sends cookies only as it connects.
    socket.disconnect().connect();
    setChallenge(opened);
    toast('Scan the QR code with your Lightning wallet');
  }

  return (
    <div className="space-y-3">
      <p className="text-sm text-muted">
        Stay anonymous: your wallet proves who you are, with no username, password or email.
      </p>
      {challenge && <Waiting challenge={challenge} />}
      {challenge ? (
        <Button variant="quiet" className="w-full" onClick={() => setChallenge(undefined)}>
          Try Again
        </Button>
      ) : (
        <Button
          variant="primary"
          className="w-full"
          busy={busy && 'Initializing...'}
          onClick={() => run(start)}
        >
          <Zap /> Login with Lightning
        </Button>
      )}
    </div>
  );
}
