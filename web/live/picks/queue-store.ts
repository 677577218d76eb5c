import { create } from 'zustand';
import { EMPTY_QUEUE, type PickQueue } from './queue.ts';
import { isQueueName } from './queue-names.ts';

/** Local storage holds every queue. This holds those that changed since the tab opened. */
export const queueStore = create<Record<string, PickQueue | undefined>>(() => ({}));

export function readQueue(name: string): PickQueue {
  try {
    return {
      ...EMPTY_QUEUE,
      ...(JSON.parse(localStorage.getItem(name) ?? '{}') as Partial<PickQueue>),
    };
  } catch {
    return EMPTY_QUEUE;
  }
}

window.addEventListener('storage', ({ key }) => {
  if (key && isQueueName(key)) queueStore.setState({ [key]: readQueue(key) });
});

export function changeQueue(name: string, change: (queue: PickQueue) => PickQueue) {
  const queue = change(readQueue(name));
  queueStore.setState({ [name]: queue });
  if (queue.waiting.length + queue.lost.length === 0) localStorage.removeItem(name);
  else localStorage.setItem(name, JSON.stringify(queue));
  return queue;
}
