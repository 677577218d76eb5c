import { Problem } from '#domain/problem.ts';
import { MINUTE } from '#domain/time/display.ts';
import { currentUserStore } from './current-user.ts';
import { exchange, isRefusal, type Outgoing } from './exchange.ts';

/** The pause before each try. */
const PAUSES_MS = [0, 400, 1500, 3000];
/** No new try is begun after this long, so that a button does not spin for minutes. */
const TRYING_MS = 40_000;
const REMEMBERED_MS = 10 * MINUTE;
const RATE_LIMITED = 429;

export const NO_ANSWER = 'No answer came, so we cannot tell whether this went through';

const noAnswer = (advice: string) => new Problem(0, 'no_answer', `${NO_ANSWER}. ${advice}`);

export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join('-');

/**
 * The last change that got no answer. Sent again next, it is the same change and keeps its key.
 * After any other change, or a long while, the same words are a new wish.
 */
let unanswered: (Outgoing & { key: string; until: number }) | undefined;

function earlierKey(request: Outgoing) {
  const last = unanswered;
  if (!request.url.startsWith('/api/notifications')) unanswered = undefined;
  const same = (['method', 'url', 'body'] as const).every((part) => last?.[part] === request[part]);
  return same && last && last.until > Date.now() ? last.key : undefined;
}

async function tryUntilAnswered(request: Outgoing, key: string, triedBefore: boolean) {
  const deadline = Date.now() + TRYING_MS;
  for (const pause of PAUSES_MS) {
    if (Date.now() > deadline) break;
    if (pause) await new Promise((resolve) => setTimeout(resolve, pause));
    try {
      return await exchange(request, { key });
    } catch (error) {
      // A rate limit says nothing about a try that went before it.
      const inDoubt = triedBefore || pause > 0;
      if (isRefusal(error) && !(inDoubt && error.status === RATE_LIMITED)) throw error;
    }
  }
  throw noAnswer('Trying again cannot do it twice');
}

/** Sends a change under one key until it is answered. If it never is, that is what it says. */
export async function sendChange(request: Outgoing, givenKey?: string): Promise<unknown> {
  // Keys belong to accounts, so what a visitor sends cannot safely be sent again unasked.
  if (!currentUserStore.getState().user) {
    return exchange(request).catch((error: unknown) => {
      throw error instanceof Problem ? error : noAnswer('Check your connection');
    });
  }
  const earlier = earlierKey(request);
  const key = givenKey ?? earlier ?? newKey();
  try {
    return await tryUntilAnswered(request, key, earlier === key);
  } catch (error) {
    const code = error instanceof Problem && error.code;
    // Each such route makes a secret that replaces the last, so asking for another does no harm.
    if (code === 'answer_not_kept') return tryUntilAnswered(request, newKey(), false);
    if (code === 'no_answer') unanswered = { ...request, key, until: Date.now() + REMEMBERED_MS };
    throw error;
  }
}
