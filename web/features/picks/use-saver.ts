import { useMemo, useState } from 'react';
import type { SheetView } from '#domain/protocol/sheets.ts';
import { serverNow } from '#web/live/clock.ts';
import { useReconnecting } from '#web/live/connection.ts';
import type { PoolState } from '#web/live/hooks.ts';
import {
  targetKey,
  savedAt,
  withChanges,
  without,
  type PickChange,
  type PickFields,
  type PickTarget,
} from '#web/live/picks/queue.ts';
import { queueName, queueOwnerFor } from '#web/live/picks/queue-names.ts';
import { changeQueue, queueStore, readQueue } from '#web/live/picks/queue-store.ts';
import { announceLost, sendQueue, sendQueueWithRetries } from '#web/live/picks/sender.ts';

/** A pick is `unfinished` while it is still being typed, and so has not been sent. */
export type SaveState = 'saving' | 'unconfirmed' | 'late' | 'refused' | 'unfinished';

export type Saver = ReturnType<typeof useSaver>;

/** Every pick panel saves through this. A choice is sent at once, and again until answered. */
export function useSaver({ pool, me, mine }: PoolState, sheet: SheetView<object>) {
  const entry = { userId: me?.userId ?? '', poolId: pool.id, entryId: sheet.entryId };
  const owner = queueOwnerFor(entry, sheet.entryId === mine[0]?.entryId);
  const name = queueName(owner);
  const stored = useMemo(() => readQueue(name), [name]);
  const queue = queueStore((queues) => queues[name]) ?? stored;
  const [unfinished, setUnfinished] = useState<(PickTarget & { typed: unknown })[]>([]);
  const stale = useReconnecting();
  const [touched, setTouched] = useState(false);

  const find = <One extends PickTarget>(list: One[], target: PickTarget) =>
    list.find((one) => targetKey(one) === targetKey(target));
  const stopTyping = (targets: PickTarget[]) =>
    setUnfinished((held) => held.filter((one) => !find(targets, one)));

  return {
    /** This names the entry that is being picked for, to someone who has several. */
    entryName: mine.length > 1 ? (me?.teamName ?? me?.username) : undefined,
    queue,
    unfinished,
    /** This is true if anything has been chosen since the sheet was opened or last submitted. */
    touched,

    /** A choice that is waiting to be sent is shown in place of the saved pick. */
    chosenAt<Choice>(target: PickTarget) {
      const waiting = find(queue.waiting, target);
      return (waiting ? (waiting.choice ?? undefined) : savedAt(sheet, target)) as
        | Choice
        | undefined;
    },

    /** The state is undefined when what is shown is simply what is saved. */
    stateOf(target: PickTarget): SaveState | undefined {
      if (find(unfinished, target)) return 'unfinished';
      if (find(queue.waiting, target)) return queue.stalled ? 'unconfirmed' : 'saving';
      const lost = find(queue.lost, target);
      return lost && (lost.refusal ? 'refused' : 'late');
    },

    /** Choices that are made together are sent together. */
    choose(changes: PickChange<object>[]) {
      stopTyping(changes);
      setTouched(true);
      changeQueue(name, (held) =>
        withChanges(held, changes as PickChange<PickFields>[], sheet, { now: serverNow(), stale }),
      );
      void sendQueue(owner);
    },

    typedAt: <Typed>(target: PickTarget) => find(unfinished, target)?.typed as Typed | undefined,

    /** This keeps text that is not yet a whole choice. Passing undefined discards it. */
    type(target: PickTarget, typed: unknown) {
      stopTyping([target]);
      if (typed !== undefined) setUnfinished((held) => [...held, { ...target, typed }]);
    },

    markTooLate({ where, name: what }: PickTarget) {
      const lost = { where, name: what };
      stopTyping([lost]);
      changeQueue(name, (held) => ({ ...held, lost: [...held.lost, lost] }));
      announceLost([lost]);
    },

    dismissLost: () => void changeQueue(name, (held) => ({ ...held, lost: [] })),

    /** This resolves after a few tries, even if some picks are still waiting. */
    async submit() {
      const before = readQueue(name).lost;
      await sendQueueWithRetries(owner);
      const { waiting, lost } = readQueue(name);
      setTouched(waiting.length > 0);
      return { waiting, lost: without(lost, before) };
    },
  };
}
