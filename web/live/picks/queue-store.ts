import { create } from 'zustand';
import { isQueueName } from './queue-names.ts';
import { EMPTY_QUEUE, type Queue } from './queue.ts';

/** Local storage holds every queue. This holds those that changed since the tab opened. */
export const queueStore = create<Record<string, Queue | undefined>>(() => ({}));

export function readQueue(name: string): Queue {
  try {
    return {
      ...EMPTY_QUEUE,
      ...(JSON.parse(localStorage.getItem(name) ?? '{}') as Partial<Queue>),
    };
  } catch {
    return EMPTY_QUEUE;
  }
}

window.addEventListener('storage', ({ key }) => {
  if (key && isQueueName(key)) queueStore.setState({ [key]: readQueue(key) });
});

export function changeQueue(name: string, change: (queue: Queue) => Queue) {
  const queue = change(readQueue(name));
  queueStore.setState({ [name]: queue });
  if (queue.waiting.length + queue.lost.length === 0) localStorage.removeItem(name);
  else localStorage.setItem(name, JSON.stringify(queue));
  return queue;
}
