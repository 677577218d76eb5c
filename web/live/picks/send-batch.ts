import type { WeekGuesses } from '#domain/pools/weekly.ts';
import { pickAtFault, type Problem } from '#domain/problem.ts';
import type { SavedSheet, SheetView } from '#domain/protocol/sheets.ts';
import { api } from '../api.ts';
import { amendStream } from '../connection.ts';
import { isRefusal, RATE_LIMITED } from '../send-once.ts';
import { withSheet } from '../sheet-updates.ts';
import {
  matchesChoice,
  isTiebreaker,
  outcomeFromSheet,
  savedAt,
  type PickQueue,
  type BatchOutcome,
  type WaitingPick,
} from './queue.ts';
import type { QueueOwner } from './queue-names.ts';

/** This is short, since a save that is sent again can do no harm, and a lock may be near. */
const TIMEOUT_MS = 8000;
const SIGNED_OUT = 401;

/** An answer may come before its event, or while the socket is down. */
function storeSheet({ userId }: QueueOwner, sheet: SheetView) {
  amendStream<'user'>(`user:${userId}`, ({ sheets }) => ({ sheets: withSheet(sheets, sheet) }));
}

/** These refusals say nothing about the picks themselves, which can be sent again later. */
const isTemporary = ({ status, fields }: Problem) =>
  status === SIGNED_OUT || status === RATE_LIMITED || Boolean(fields?.userId);

function outcomeFromAnswer({ locked, ...sheet }: SavedSheet, choices: WaitingPick[]): BatchOutcome {
  const refusalOf = (one: WaitingPick) => {
    if (matchesChoice(savedAt(sheet, one), one.choice)) return undefined;
    if (isTiebreaker(one))
      return (
        locked.find(({ slot }) => slot === one.where.slot) ??
        locked[0] ?? { reason: 'no longer asked for' }
      );
    // A pick that names its slot may differ only because the server has renumbered the week.
    return locked.find(({ slot }) => slot === (one.where.slot ?? slot));
  };
  const lost = choices.flatMap((one) => {
    const reason = refusalOf(one)?.reason;
    if (!reason) return [];
    return [reason === 'locked' ? one : { ...one, refusal: `It is ${reason}` }];
  });
  return { version: sheet.version, saved: choices.filter((one) => !refusalOf(one)), lost };
}

/** The `picks` must be in the order that they were sent, since the server names one by index. */
function lossAfter(refusal: Problem, picks: WaitingPick[]) {
  const { code, message, fields = {} } = refusal;
  if (code === 'sheet_changed') return () => undefined;
  if (code === 'pool_ended') return () => ({});
  if (code === 'picks_locked')
    return () =>
      Object.values(fields).every((why) => why.endsWith('locked')) ? {} : { refusal: message };
  // One pick that is at fault must not take the others down with it.
  const atFault = picks[pickAtFault(refusal) ?? -1];
  return (one: WaitingPick) => (!atFault || one === atFault ? { refusal: message } : undefined);
}

function guessesIn(waiting: WaitingPick[]) {
  const guesses = waiting.filter(isTiebreaker).map(({ sent }) => sent);
  const weekly = guesses.flatMap(({ weekTiebreakers = {} }) =>
    Object.entries(weekTiebreakers as WeekGuesses),
  );
  return {
    ...guesses.find((sent) => 'tiebreakerPick' in sent),
    ...(weekly.length > 0 && { weekTiebreakers: Object.fromEntries(weekly) }),
  };
}

/**
 * This sends all that is waiting, and throws if what became of it cannot be known. The server takes
 * a batch only over the version that it names, so one that arrives late undoes nothing.
 */
export async function sendBatch(
  owner: QueueOwner,
  { waiting, version }: PickQueue,
): Promise<BatchOutcome> {
  const request = {
    params: { id: owner.poolId },
    query: { entryId: owner.entryId },
    onceWithinMs: TIMEOUT_MS,
  };
  const picks = waiting.filter((one) => !isTiebreaker(one));
  const body = {
    userId: owner.userId,
    ifVersion: version,
    keepOrder: true,
    picks: picks.map(({ sent }) => sent),
    ...guessesIn(waiting),
  };
  try {
    const answer = await api('PUT /api/pools/:id/sheet', { ...request, body });
    storeSheet(owner, answer);
    return outcomeFromAnswer(answer, waiting);
  } catch (refusal) {
    if (!isRefusal(refusal) || isTemporary(refusal)) throw refusal;
    // Someone who has no seat any more has no sheet to look at.
    if (refusal.status === 403 || refusal.status === 404)
      return { lost: waiting.map((one) => ({ ...one, refusal: refusal.message })) };
    // An earlier try may have arrived, so only the sheet itself can say what is not saved.
    const sheet = await api('GET /api/pools/:id/picks/:userId', {
      ...request,
      params: { id: owner.poolId, userId: owner.userId },
    });
    storeSheet(owner, sheet);
    return outcomeFromSheet(sheet, waiting, lossAfter(refusal, picks));
  }
}
