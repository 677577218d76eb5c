import { Problem } from '#domain/problem.ts';
import { MINUTE } from '#domain/time/display.ts';
import { currentUserStore } from './current-user.ts';
import { exchange, isRefusal, type Outgoing } from './send-once.ts';

/** The pause before each try. */
const PAUSES_MS = [0, 400, 1500, 3000];
/** No new try is begun after this long, so that a button does not spin for minutes. */
const TRYING_MS = 40_000;
const REMEMBERED_MS = 10 * MINUTE;
const RATE_LIMITED = 429;

export const NO_ANSWER = 'No answer came, so we cannot tell whether this went through';

const noAnswer = (advice: string) => new Problem(0, 'no_answer', `${NO_ANSWER}. ${advice}`);

export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join('-');

/** These add something each time. Any other change sets a state, and doing that twice is harmless. */
const ADDS = /^POST \S+\/(?:pools|chat|disputes|mlb-series) /;

/** The changes that got no answer, by request. Sent again soon, such a change keeps its key. */
const unanswered = new Map<string, { key: string; until: number }>();

/** Once something else has been done, asking for a state again may be a new wish. */
function forgetAllButAdditions() {
  for (const name of unanswered.keys()) if (!ADDS.test(name)) unanswered.delete(name);
}

const currentUserId = () => currentUserStore.getState().user?.id;

async function tryUntilAnswered(request: Outgoing, key: string, triedBefore: boolean) {
  const [deadline, sender] = [Date.now() + TRYING_MS, currentUserId()];
  for (const pause of PAUSES_MS) {
    if (pause) await new Promise((resolve) => setTimeout(resolve, pause));
    // A key means nothing to another account, for which the change would be made afresh.
    if (Date.now() > deadline || (currentUserId() ?? sender) !== sender) break;
    try {
      return await exchange(request, { key });
    } catch (error) {
      if (!isRefusal(error)) continue;
      if (error.code === 'answer_lost') throw noAnswer('Reload the page to see');
      // A rate limit says nothing about a try that went before it.
      if (error.status !== RATE_LIMITED || !(triedBefore || pause > 0)) throw error;
    }
  }
  throw noAnswer('You can safely try again from here');
}

/** Sends a change under one key until it is answered. If it never is, that is what it says. */
export async function sendChange(request: Outgoing, givenKey?: string): Promise<unknown> {
  const userId = currentUserId();
  // Keys belong to accounts, so what a visitor sends cannot safely be sent again unasked.
  if (!userId) {
    return exchange(request).catch((error: unknown) => {
      throw error instanceof Problem ? error : noAnswer('Check your connection');
    });
  }
  const body = typeof request.body === 'string' ? request.body : '';
  const name = `${request.method} ${request.url} ${userId} ${body}`;
  const last = unanswered.get(name);
  const earlier = last && last.until > Date.now() ? last.key : undefined;
  const key = givenKey ?? earlier ?? newKey();
  unanswered.delete(name);
  forgetAllButAdditions();
  try {
    return await tryUntilAnswered(request, key, earlier === key);
  } catch (error) {
    const code = error instanceof Problem && error.code;
    // Each such route makes a secret that replaces the last, so asking for another does no harm.
    // A wallet's signature is good only once, though, so its owner has to ask.
    if (code === 'answer_not_kept' && !body.includes('"k1"'))
      return tryUntilAnswered(request, newKey(), false);
    if (code === 'no_answer') unanswered.set(name, { key, until: Date.now() + REMEMBERED_MS });
    throw error;
  }
}
