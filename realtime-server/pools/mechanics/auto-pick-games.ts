import { groupBy, sum } from '#domain/collections.ts';
import { json, sql } from '#server/platform/database/sql.ts';
import { announceStandings } from '../records/announce.ts';
import { idsOf } from '../records/ids.ts';
import type { Engine } from './engine.ts';
import { type GameRules, gamesById, gradeInRound } from './game-rules.ts';
import { slotsIn } from './loaded-pool.ts';
import type { NewPick, PickTable } from './pick-table.ts';
import { shiftTallies } from './tallies.ts';

/** Builds the `autoPick` of a mechanic with one pick a game. */
export const autoPickGames =
  <Input, Choice extends object>(
    rules: GameRules<Input, Choice>,
    table: PickTable<Choice>,
  ): Engine<null>['autoPick'] =>
  async (tx, loaded, locked, entries) => {
    const [{ pool }, { autoPick }] = [loaded, rules];
    // Nobody could have picked a game that had no line, or need have picked a void one.
    const [first, ...rest] = locked.filter(({ voided, notOpenYet }) => !voided && !notOpenYet);
    if (!first || !autoPick) return [];
    const missing = await table.counts.unpicked(tx, loaded, idsOf(entries), [first, ...rest]);
    const absent = new Set(missing.map(({ entryId }) => entryId));
    const inWeek = slotsIn(loaded, first.week);
    const picks = await table.read(tx, [...absent], inWeek);
    const heldBy = groupBy(picks, (pick): string => pick.participantId);

    const gameOf = gamesById(loaded);
    const made: NewPick<Choice>[] = [];
    for (const { id, joinedAt } of entries.filter((entry) => absent.has(entry.id))) {
      const held: NewPick<Choice>[] = heldBy.get(id) ?? [];
      for (const { key, locksAt } of [first, ...rest]) {
        if (held.some(({ slot }) => slot === key) || (locksAt && locksAt < joinedAt)) continue;
        const pick = {
          ...autoPick(gameOf(key), held, inWeek.length, pool),
          participantId: id,
          slot: key,
        };
        held.push(pick);
        made.push(pick);
      }
    }
    await table.save(tx, made, { automatic: true });

    // A result can be what locks a game, and was graded before these picks were made.
    const earned = [...groupBy(made, (pick) => pick.participantId)].map(([id, own]) => {
      const grades = own.map((pick) => gradeInRound(rules, pick, gameOf(pick.slot), pool));
      return {
        id,
        points: sum(grades.map(({ points }) => points)),
        hits: grades.filter(({ hit }) => hit).length,
      };
    });
    const scoring = earned.filter(({ points }) => points > 0);
    if (scoring.length > 0) {
      await shiftTallies(
        tx,
        pool,
        sql`
        select id as participant_id, points, hits
        from jsonb_to_recordset(${json(scoring)}) as (id uuid, points int, hits int)`,
      );
      announceStandings(tx, pool);
    }
    return idsOf(earned);
  };
