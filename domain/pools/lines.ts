import { conflict } from '../problem.ts';
import { HOUR } from '../time/display.ts';
import type { EditContext, SlotEdit } from './slot-edits.ts';
import { isLocked } from './slots.ts';

export const MAX_SPREAD = 200;

/** As sports pages write a team's line: `-3.5`, `+7`, or `PK` for none. */
export const formatLine = (line: number) => (line === 0 ? 'PK' : `${line > 0 ? '+' : ''}${line}`);

/** A game's `spread` is its home team's line. */
export const lineFor = (side: 'home' | 'away', spread: number) =>
  formatLine(side === 'home' ? spread : -spread);

export interface LineEdit extends SlotEdit {
  /** Present when a game that stays is given another line. */
  newLine?: { frozenAt: number | null } | undefined;
}

function whyNot({ name, before, after, newLine }: LineEdit, { pool, byAdmin, now }: EditContext) {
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
    const reason = whyNot(edit, context);
    const field = edit.field.replace(/\w+$/, 'spread');
    if (reason) throw conflict('edit_refused', reason, { [field]: reason });
  }
}
