import { create } from 'zustand';
import { EMPTY_QUEUE, type Queue } from './queue.ts';

/** The queues that this tab has read, by name. Local storage is the copy that tabs share. */
export const queueStore = create<Record<string, Queue | undefined>>(() => ({}));

function stored(name: string): Queue {
  try {
    return {
      ...EMPTY_QUEUE,
      ...(JSON.parse(localStorage.getItem(name) ?? '{}') as Partial<Queue>),
    };
  } catch {
    return EMPTY_QUEUE;
  }
}

export const readQueue = (name: string) => queueStore.getState()[name] ?? reloadQueue(name);

export function reloadQueue(name: string) {
  const queue = stored(name);
  queueStore.setState({ [name]: queue });
  return queue;
}

export function changeQueue(name: string, change: (queue: Queue) => Queue) {
  const queue = change(readQueue(name));
  queueStore.setState({ [name]: queue });
  if (queue.waiting.length + queue.lost.length === 0) localStorage.removeItem(name);
  else localStorage.setItem(name, JSON.stringify(queue));
  return queue;
}
