import { countOf } from '#domain/text.ts';
import { toastFailure } from '#web/ui/toast.ts';
import { currentUserId } from '../current-user.ts';
import { without, withOutcome, type LostPick } from './queue.ts';
import { queueName, storedQueuesOf, type QueueOwner } from './queue-names.ts';
import { changeQueue, readQueue } from './queue-store.ts';
import { sendBatch } from './send-batch.ts';

const RETRY_MS = 3000;
const TRIES_ON_SUBMIT = 4;
const MAX_NAMED = 3;

const sending = new Map<string, Promise<void>>();
let retry: ReturnType<typeof setTimeout> | undefined;

export function listNames(targets: { name: string }[]) {
  const named = targets.slice(0, MAX_NAMED).map(({ name }) => name);
  const more = targets.length - named.length;
  return (
    named.join(named.some((name) => name.includes(',')) ? '; ' : ', ') +
    (more > 0 ? ` and ${countOf(more, 'more', 'more')}` : '')
  );
}

/** The pool's page keeps the details. The toast reaches someone who has gone on to another page. */
export function announceLost(lost: LostPick[]) {
  const refusal = lost.find((one) => one.refusal)?.refusal;
  const description = `Not saved: ${listNames(lost)}.${refusal ? ` ${refusal}.` : ' What was saved before the lock stands.'}`;
  toastFailure(refusal ? 'Not saved' : 'Too late', description);
}

function retrySoon() {
  retry ??= setTimeout(() => {
    retry = undefined;
    sendAll();
  }, RETRY_MS);
}

async function sendUntilEmpty(owner: QueueOwner, name: string) {
  try {
    for (let queue = readQueue(name); queue.waiting.length > 0;) {
      const outcome = await sendBatch(owner, queue);
      const before = readQueue(name).lost;
      queue = changeQueue(name, (latest) => withOutcome(latest, outcome));
      const lost = without(queue.lost, before);
      if (lost.length > 0) announceLost(lost);
    }
  } catch {
    changeQueue(name, (latest) => ({ ...latest, stalled: latest.waiting.length > 0 }));
    retrySoon();
  }
}

/** This resolves once the queue is empty or a try goes unanswered. One batch travels at a time. */
export function sendQueue(owner: QueueOwner) {
  const name = queueName(owner);
  const running =
    sending.get(name) ?? sendUntilEmpty(owner, name).finally(() => sending.delete(name));
  sending.set(name, running);
  return running;
}

/** Someone who has pressed Submit should not be left in doubt by one lost answer. */
export async function sendQueueWithRetries(owner: QueueOwner) {
  const [name, began] = [queueName(owner), performance.now()];
  for (let tries = 0; tries < TRIES_ON_SUBMIT && performance.now() - began < RETRY_MS; tries++) {
    await sendQueue(owner);
    if (readQueue(name).waiting.length === 0) return;
  }
}

/** Only the server can say that a choice is too late, so the tries go on until it answers. */
export function sendAll() {
  for (const owner of storedQueuesOf(currentUserId())) void sendQueue(owner);
}

// Nothing can send a choice while the site is closed.
window.addEventListener('beforeunload', (event) => {
  const queues = storedQueuesOf(currentUserId()).map((owner) => readQueue(queueName(owner)));
  if (queues.some(({ waiting }) => waiting.length > 0)) event.preventDefault();
});
