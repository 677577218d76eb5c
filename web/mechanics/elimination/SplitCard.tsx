import { useState } from 'react';
import { sum } from '#domain/collections.ts';
import { formatSats } from '#domain/money/sats.ts';
import { api } from '#web/live/api.ts';
import type { PoolState } from '#web/live/hooks.ts';
import { useLoad } from '#web/live/use-load.ts';
import { Badge } from '#web/ui/Badge.tsx';
import { Button } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { Confirm } from '#web/ui/Dialog.tsx';
import { useAction } from '#web/ui/toast.ts';
import { weeksIn } from './weeks.ts';

/** With more survivors than this, a split is so unlikely that the offer would be in the way. */
const FEW_ENOUGH = 20;

function Offer({ state: { pool, board, leaderboard, me, mine } }: { state: PoolState }) {
  const params = { id: pool.id };
  const version = `${JSON.stringify(board)} ${leaderboard.version} ${pool.lockedThrough}`;
  const { data } = useLoad(pool.id, version, () => api('GET /api/pools/:id/split', { params }));
  const [asking, setAsking] = useState(false);
  const { busy, run } = useAction('Error', 'That could not be sent.');
  if (!data || !me) return null;

  const { reason, survivors } = data;
  const agreed = survivors.some((one) => one.userId === me.userId && one.agreed);
  const agreeing = survivors.filter((one) => one.agreed).length;
  const vote = (agree: boolean) =>
    run(() => api('PUT /api/pools/:id/split', { params, body: { agree } }));
  const everyone = survivors.length === 2 ? 'both' : `all ${survivors.length}`;
  const take = formatSats(sum(mine.map(({ projectedPrize }) => projectedPrize)));
  const ending = `the pool ends and you ${pool.free ? 'share first place' : `take ${take}`}`;
  const share =
    survivors.length > 1
      ? `If ${everyone} survivors agree, ${ending}.`
      : `Every survivor is yours. If you agree, ${ending}.`;
  const warning =
    agreeing === survivors.length - 1
      ? `${agreeing > 0 ? `Everyone else has agreed, so ${ending}.` : share} This cannot be undone.`
      : `${share} You can change your mind until the last of them agrees.`;
  return (
    <Card
      title={pool.free ? 'Share the Win' : 'Split the Prize Pool'}
      aside={
        <output className="text-sm font-semibold text-green">
          {agreeing > 0 && `${agreeing} of ${survivors.length} agree`}
        </output>
      }
    >
      <p className="text-sm text-muted">{reason ? `${reason}.` : share}</p>
      {agreeing > 0 && (
        <ul aria-label="Survivors" className="flex flex-wrap gap-1.5">
          {survivors.map((one) => (
            <li key={one.userId} className="flex max-w-full">
              <Badge tone={one.agreed ? 'green' : 'grey'}>
                <bdi className="truncate">{one.username}</bdi>{' '}
                <span className="shrink-0">{one.agreed ? 'agrees' : 'has not agreed'}</span>
              </Badge>
            </li>
          ))}
        </ul>
      )}
      {!reason && (
        <Button
          size="small"
          busy={busy && 'Sending...'}
          onClick={() => (agreed ? vote(false) : setAsking(true))}
        >
          {agreed ? 'Play On Instead' : 'Agree to Split'}
        </Button>
      )}
      {asking && (
        <Confirm
          title="Agree to split?"
          description={warning}
          action="Agree"
          onConfirm={() => vote(true)}
          onClose={() => setAsking(false)}
        />
      )}
    </Card>
  );
}

export function SplitCard({ state }: { state: PoolState }) {
  const { alive } = state.leaderboard;
  const offered = alive > 1 && alive <= FEW_ENOUGH && weeksIn(state)[0]?.complete;
  return offered && <Offer state={state} />;
}
