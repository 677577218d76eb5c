import { useState } from 'react';
import type { SheetView } from '#domain/protocol/sheets.ts';
import { serverNow } from '#web/live/clock.ts';
import { useReconnecting } from '#web/live/connection.ts';
import type { PoolState } from '#web/live/hooks.ts';
import { queueName } from '#web/live/picks/queue-names.ts';
import { changeQueue, queueStore, readQueue } from '#web/live/picks/queue-store.ts';
import {
  keyOf,
  savedAt,
  withChanges,
  without,
  type Change,
  type Fields,
  type Target,
} from '#web/live/picks/queue.ts';
import { announceLost, sendQueue, sendQueueUntilSure } from '#web/live/picks/sender.ts';

/** `unfinished` is what is still being typed, and so has not been sent. */
export type SaveState = 'saving' | 'unconfirmed' | 'late' | 'refused' | 'unfinished';

export type Saver = ReturnType<typeof useSaver>;

/** The one way that any pick panel saves. A choice is sent at once, and again until it is answered. */
export function useSaver({ pool, me }: PoolState, sheet: SheetView<object>) {
  const seat = { userId: me?.userId ?? '', poolId: pool.id };
  const name = queueName(seat.userId, seat.poolId);
  const [first] = useState(() => readQueue(name));
  const queue = queueStore((queues) => queues[name]) ?? first;
  const [unfinished, setUnfinished] = useState<(Target & { typed: unknown })[]>([]);
  const stale = useReconnecting();
  const [touched, setTouched] = useState(false);

  const find = <One extends Target>(list: One[], target: Target) =>
    list.find((one) => keyOf(one) === keyOf(target));
  const stopTyping = (targets: Target[]) =>
    setUnfinished((held) => held.filter((one) => !find(targets, one)));

  return {
    queue,
    unfinished,
    /** Whether anything has been chosen since the sheet was opened or last submitted. */
    touched,

    /** What to show as chosen: the choice that is waiting, or else the saved pick. */
    chosenAt<Choice>(target: Target) {
      const waiting = find(queue.waiting, target);
      return (waiting ? (waiting.choice ?? undefined) : savedAt(sheet, target)) as
        | Choice
        | undefined;
    },

    /** Undefined when what is shown is simply what is saved. */
    stateOf(target: Target): SaveState | undefined {
      if (find(unfinished, target)) return 'unfinished';
      if (find(queue.waiting, target)) return queue.stalled ? 'unconfirmed' : 'saving';
      const lost = find(queue.lost, target);
      return lost && (lost.refusal ? 'refused' : 'late');
    },

    /** Choices that are made together are sent together. */
    choose(changes: Change<object>[]) {
      stopTyping(changes);
      setTouched(true);
      changeQueue(name, (held) =>
        withChanges(held, changes as Change<Fields>[], sheet, { now: serverNow(), stale }),
      );
      void sendQueue(seat);
    },

    typedAt: <Typed>(target: Target) => find(unfinished, target)?.typed as Typed | undefined,

    /** Holds what is not yet a whole choice. Undefined lets it go. */
    type(target: Target, typed: unknown) {
      stopTyping([target]);
      if (typed !== undefined) setUnfinished((held) => [...held, { ...target, typed }]);
    },

    /** For what was still being typed when its lock came. */
    giveUp({ where, name: what }: Target) {
      const lost = { where, name: what };
      stopTyping([lost]);
      changeQueue(name, (held) => ({ ...held, lost: [...held.lost, lost] }));
      announceLost([lost]);
    },

    dismissLost: () => void changeQueue(name, (held) => ({ ...held, lost: [] })),

    /** Sends whatever is waiting now, and gives the queue as it stands after a few tries. */
    async submit() {
      const before = readQueue(name).lost;
      await sendQueueUntilSure(seat);
      const { waiting, lost } = readQueue(name);
      setTouched(waiting.length > 0);
      return { waiting, lost: without(lost, before) };
    },
  };
}
