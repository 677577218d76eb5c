import { useEffect } from 'react';
import { DRAW_IN_WORDS, drawDigits, hashOf } from '#domain/mechanics/squares/draw.ts';
import type { SquaresView } from '#domain/mechanics/squares/routes.ts';
import { sameValue } from '#domain/pools/merge.ts';
import { CopyField } from '#web/ui/CopyField.tsx';
import { Notice } from '#web/ui/Notice.tsx';

/** A commitment proves something only if it was seen before the draw, so this device keeps it. */
function useEarlierCommitment(poolId: string, { commitment, secret, squares }: SquaresView) {
  const name = `commitment ${poolId}`;
  const binding = !secret && squares.length > 0;
  useEffect(() => {
    if (binding && localStorage.getItem(name) === null) localStorage.setItem(name, commitment);
  }, [name, binding, commitment]);
  return localStorage.getItem(name);
}

function whyDoubted({ secret = '', commitment, squares, homeDigits, awayDigits }: SquaresView) {
  if (hashOf(secret) !== commitment) return 'The secret does not match the commitment.';
  const follows = sameValue(drawDigits(secret, squares), { homeDigits, awayDigits });
  return follows ? undefined : 'The digits do not follow from the secret and the squares.';
}

export function DrawCheck({ poolId, board }: { poolId: string; board: SquaresView }) {
  const { commitment, secret } = board;
  const earlier = useEarlierCommitment(poolId, board);
  const changed = earlier !== null && earlier !== commitment;
  const doubt = changed
    ? 'The commitment is not the one that this device saw earlier.'
    : secret && whyDoubted(board);
  return (
    <div className="space-y-2">
      {doubt && (
        <Notice tone="red" announce>
          This draw does not check out. {doubt} Tell the pool and the site's operator.
        </Notice>
      )}
      {secret && !doubt && (
        <Notice tone="green">
          Your browser has checked the draw.{' '}
          {earlier
            ? 'It follows from the commitment that this device saw beforehand.'
            : 'It follows from the commitment, which this device did not see beforehand.'}
        </Notice>
      )}
      <details className="text-sm">
        <summary className="py-1.5 font-semibold text-muted">How the draw is kept fair</summary>
        <div className="space-y-2 pt-1">
          <p>
            The digits follow from a secret and from who holds which square. The secret's SHA-256,
            its commitment, has been public since the pool was made, so neither the creator nor a
            player can steer the draw. The site's operator holds the secret.
          </p>
          <p className="font-semibold">Commitment</p>
          <CopyField label="Commitment" text={commitment} />
          {secret && (
            <>
              <p className="font-semibold">Secret</p>
              <CopyField label="Secret" text={secret} />
            </>
          )}
          <p className="text-muted">{DRAW_IN_WORDS}</p>
        </div>
      </details>
    </div>
  );
}
