import { forgetChoices } from '../choice-lists.ts';
import { isDeepStrictEqual } from 'node:util';
import type { SheetRules } from '#domain/mechanics/one-sheet/rules.ts';
import {
  checkDeadline,
  describeNewTeams,
  readSetup,
  type Setup,
} from '#domain/mechanics/one-sheet/setup.ts';
import { sameValue } from '#domain/pools/merge.ts';
import { checkSlotEdits, type EditContext } from '#domain/pools/slot-edits.ts';
import { isLocked } from '#domain/pools/slots.ts';
import { conflictAt } from '#domain/problem.ts';
import { timeInText } from '#domain/time/timed-text.ts';
import type { Tx } from '#server/platform/database/database.ts';
import { resendSheets } from '#server/pools/picks/sheet.ts';
import { announceBoard } from '../loaded-pool.ts';
import { type LoadedSheets, PoolBoard } from './entities.ts';
import { mapSheets, storeSheets } from './sheets.ts';

/** Nobody has a pick to lose, so the board starts afresh, even after its deadline. */
async function replaceBoard(tx: Tx, loaded: LoadedSheets, rules: SheetRules, setup: Setup | null) {
  if (loaded.board) await tx.em.remove(loaded.board).flush();
  const { id: poolId, poolType } = loaded.pool;
  loaded.pool.tiebreakerAnswer = null;
  loaded.board =
    setup &&
    tx.em.create(PoolBoard, {
      ...setup,
      poolId,
      poolType,
      results: rules.noResults,
      locksAt: setup.pickDeadline,
    });
}

/** Keeps what still fits of each sheet after the teams have changed. */
async function carrySheets(
  tx: Tx,
  loaded: LoadedSheets,
  carry: ReturnType<SheetRules['carryOver']>,
) {
  const carried = await mapSheets(tx, loaded.pool.id, ({ participantId, picks }) => {
    const kept = carry(picks);
    return isDeepStrictEqual(kept, picks) ? [] : { entry: participantId, picks: kept };
  });
  await forgetChoices(tx, loaded.pool.id);
  const changed = carried.flat();
  await storeSheets(tx, changed);
  const entryIds = changed.map(({ entry }) => entry);
  await resendSheets(tx, loaded, entryIds);
}

/** Stores a setup that differs from the board's, and returns the lines for the pool's log. */
async function storeSetup(tx: Tx, loaded: LoadedSheets, rules: SheetRules, setup: Setup) {
  const { pickDeadline } = setup;
  const kept = loaded.pool.currentParticipants > 0 ? loaded.board : null;
  announceBoard(tx, loaded);

  if (!kept) {
    await replaceBoard(tx, loaded, rules, setup);
    return [`Added the ${rules.listed}, locking ${timeInText(pickDeadline)}`];
  }
  const newTeams = describeNewTeams(rules, kept.teams, setup.teams);
  const retimed = kept.pickDeadline.getTime() !== pickDeadline.getTime();
  const moved = `Moved the pick deadline from ${timeInText(kept.pickDeadline)} to ${timeInText(pickDeadline)}`;
  kept.pickDeadline = pickDeadline;
  if (!isLocked(kept, loaded.pool, tx.now())) kept.locksAt = pickDeadline;
  if (newTeams) {
    const carry = rules.carryOver(kept.teams, setup.teams);
    kept.teams = setup.teams;
    await carrySheets(tx, loaded, carry);
  }
  return [
    ...(newTeams ? [`${newTeams}. Any picks that no longer fit were cleared`] : []),
    ...(retimed ? [moved] : []),
  ];
}

export async function saveSetup(
  tx: Tx,
  loaded: LoadedSheets,
  rules: SheetRules,
  sent: unknown,
  context: EditContext,
) {
  const { pool, board } = loaded;
  const setup = readSetup(rules, sent);
  const entered = pool.currentParticipants > 0;
  if (!setup) {
    const message = `The ${rules.listed} cannot be removed once someone has joined`;
    if (board && entered) throw conflictAt('edit_refused', 'setup.teams', message);
    await replaceBoard(tx, loaded, rules, null);
    announceBoard(tx, loaded);
    return [];
  }

  const { pickDeadline } = setup;
  const newTeams = describeNewTeams(rules, board?.teams ?? [], setup.teams);
  const retimed = board?.pickDeadline.getTime() !== pickDeadline.getTime();
  if (!newTeams && !retimed) return [];

  const kept = entered ? board : null;
  const edit = {
    name: rules.noun,
    field: newTeams ? 'setup.teams' : 'setup.pickDeadline',
    before: kept
      ? { key: pool.id, week: pool.week, locksAt: kept.locksAt, scheduledLock: kept.pickDeadline }
      : undefined,
    after: { week: pool.week, locksAt: pickDeadline },
    reshaped: newTeams !== undefined,
  };
  checkSlotEdits([edit], context);
  const locked = kept !== null && isLocked(kept, pool, context.now);
  if (!locked) checkDeadline(setup, context.now);
  return storeSetup(tx, loaded, rules, setup);
}

/** The site's field was checked when it was entered. A pool that has locked keeps what it has. */
export async function followSetup(
  tx: Tx,
  loaded: LoadedSheets,
  rules: SheetRules,
  field: Setup | null,
) {
  const { pool, board } = loaded;
  const entered = pool.currentParticipants > 0;
  if (board && entered && (!field || isLocked(board, pool, tx.now()))) return [];
  const same = sameValue([board?.teams, board?.pickDeadline], [field?.teams, field?.pickDeadline]);
  if (same) return [];
  if (field)
    return storeSetup(tx, loaded, rules, { teams: field.teams, pickDeadline: field.pickDeadline });
  await replaceBoard(tx, loaded, rules, null);
  announceBoard(tx, loaded);
  return [];
}
