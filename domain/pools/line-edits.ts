import { conflictAt } from '../problem.ts';
import { HOUR } from '../time/display.ts';
import { formatLine } from './lines.ts';
import type { EditContext, SlotEdit } from './slot-edits.ts';
import { isLocked } from './slots.ts';

export interface LineEdit extends SlotEdit {
  /** Present when a game's line changes. `frozenAt` is the line that it had, if any. */
  newLine?: { frozenAt: number | null } | undefined;
}

function whyRefused(edit: LineEdit, { pool, byAdmin, now }: EditContext) {
  const { name, before, after, newLine } = edit;
  if (!newLine || !before || !after) return undefined;
  if (isLocked(before, pool, now)) return `${name} has locked, so its line cannot change`;
  if (pool.currentParticipants === 0) return undefined;
  if (newLine.frozenAt !== null)
    return `The line of ${name} was frozen at ${formatLine(newLine.frozenAt)}`;
  return !byAdmin && after.locksAt.getTime() - now.getTime() < HOUR
    ? `${name} locks in less than an hour, which is too little notice of its line`
    : undefined;
}

/** Lines come out week by week, so a creator may publish one after play has begun, but only once. */
export function checkLineEdits(edits: readonly LineEdit[], context: EditContext) {
  for (const edit of edits) {
    const reason = whyRefused(edit, context);
    const field = edit.field.replace(/\w+$/, 'spread');
    if (reason) throw conflictAt('edit_refused', field, reason);
  }
}
