import type { StandingView } from '#domain/protocol/pool-views.ts';
import { countOf } from '#domain/text.ts';
import { api } from '#web/live/api.ts';
import type { PoolState } from '#web/live/hooks.ts';
import { sendQueue } from '#web/live/picks/sender.ts';
import { Button } from '#web/ui/Button.tsx';
import { Dialog } from '#web/ui/Dialog.tsx';
import { toast, toastUndecided, useAction } from '#web/ui/toast.ts';

interface CopyPicksProps {
  state: PoolState;
  me: StandingView;
  onClose: () => void;
}

const nameOf = ({ teamName, username }: StandingView) => teamName ?? username;

export function CopyPicks({ state: { pool, mine }, me, onClose }: CopyPicksProps) {
  const { busy, run } = useAction('Picks not copied', 'Please try again.');

  async function copyFrom(source: StandingView) {
    // Choices that are still on their way belong in the copy, and must not arrive on top of it.
    for (const { entryId } of [source, me])
      await sendQueue({ userId: me.userId, poolId: pool.id, entryId });
    const { saved, locked, skipped } = await api('POST /api/pools/:id/sheet/copy', {
      params: { id: pool.id },
      query: { entryId: me.entryId },
      body: { from: source.entryId },
    });
    onClose();
    const copied = `${nameOf(me)} has ${countOf(saved, 'pick')} from ${nameOf(source)}.`;
    const left = [...skipped, ...locked.map(({ name, reason }) => `${name} is ${reason}`)];
    if (left.length === 0) toast('Picks copied', copied);
    else toastUndecided(`${countOf(left.length, 'pick')} not copied`, `${copied} ${left[0]}.`);
  }

  return (
    <Dialog
      title="Copy Picks"
      description={`Choose the entry to copy. Its open picks, in every week, replace those of ${nameOf(me)}.`}
      onClose={onClose}
    >
      <div className="grid gap-2">
        {mine
          .filter(({ entryId }) => entryId !== me.entryId)
          .map((source) => (
            <Button
              key={source.entryId}
              disabled={busy}
              onClick={() => run(() => copyFrom(source))}
            >
              <bdi className="truncate">From {nameOf(source)}</bdi>
            </Button>
          ))}
      </div>
    </Dialog>
  );
}
