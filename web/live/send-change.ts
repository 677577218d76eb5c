import { Problem } from '#domain/problem.ts';
import { MINUTE } from '#domain/time/display.ts';
import { currentUserId } from './current-user.ts';
import { isRefusal, RATE_LIMITED, sendOnce, type Outgoing } from './send-once.ts';

/** Each try begins after one of these pauses. */
const PAUSES_MS = [0, 400, 1500, 3000];
/** No new try is begun after this long, so that a button does not spin for minutes. */
const TRYING_MS = 40_000;
const REMEMBERED_MS = 10 * MINUTE;

export const NO_ANSWER = 'No answer came, so we cannot tell whether this went through';

const noAnswer = (advice: string) => new Problem(0, 'no_answer', `${NO_ANSWER}. ${advice}`);

export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join('-');

/** These routes add something each time. Any other change is harmless if it is made twice. */
const ADDING_ROUTES = /^POST \S+\/(?:pools|chat|disputes|mlb-series) /;

/** A change that got no answer is remembered, so that it keeps its key if it is sent again soon. */
const unanswered = new Map<string, { key: string; until: number }>();

/** After some other change, repeating an earlier one may be deliberate, and needs a new key. */
function forgetAllButAdditions() {
  for (const name of unanswered.keys()) if (!ADDING_ROUTES.test(name)) unanswered.delete(name);
}

async function tryUntilAnswered(request: Outgoing, key: string, triedBefore: boolean) {
  const [deadline, sender] = [Date.now() + TRYING_MS, currentUserId()];
  for (const pause of PAUSES_MS) {
    if (pause) await new Promise((resolve) => setTimeout(resolve, pause));
    // A key means nothing to another account, for which the change would be made afresh.
    if (Date.now() > deadline || (currentUserId() ?? sender) !== sender) break;
    try {
      return await sendOnce(request, { key });
    } catch (error) {
      if (!isRefusal(error)) continue;
      if (error.code === 'answer_lost') throw noAnswer('Reload the page to see');
      // A rate limit says nothing about a try that went before it.
      if (error.status !== RATE_LIMITED || !(triedBefore || pause > 0)) throw error;
    }
  }
  throw noAnswer('You can safely try again from here');
}

/** A change is sent under one key until it is answered, or else fails as `no_answer`. */
export async function sendChange(request: Outgoing, givenKey?: string): Promise<unknown> {
  const userId = currentUserId();
  // Keys belong to accounts, so what a visitor sends cannot safely be sent again unasked.
  if (!userId) {
    return sendOnce(request).catch((error: unknown) => {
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
    // Each such route makes a secret that replaces the last, so asking for another does no harm. A
    // wallet's signature is good only once, though, so its owner has to ask.
    if (code === 'answer_not_kept' && !body.includes('"k1"'))
      return tryUntilAnswered(request, newKey(), false);
    if (code === 'no_answer') unanswered.set(name, { key, until: Date.now() + REMEMBERED_MS });
    throw error;
  }
}
