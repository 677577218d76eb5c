import { randomUUID } from 'node:crypto';
import { groupBy } from '#domain/collections.ts';
import { guessInBatch, sortGameBatch } from '#domain/pools/game-sheets.ts';
import { type Game, gameFinder } from '#domain/pools/games.ts';
import { parse } from '#domain/protocol/parse.ts';
import type { Tx } from '#server/platform/database/database.ts';
import { eachSheet } from './each-sheet.ts';
import type { LoadedPool, SentSheets } from './engine.ts';
import { type GameInput, type GameRules, presentGamePicks } from './game-rules.ts';
import { gamesOf, oncePerLoad } from './loaded-pool.ts';
import type { InSlot, PickTable, StoredPick } from './pick-table.ts';

const finderOf = oncePerLoad((loaded) => gameFinder(gamesOf(loaded)));
const gamesByWeek = oncePerLoad((loaded) => groupBy(gamesOf(loaded), ({ week }) => week));

/**
 * Saves all the sheets with one read and one write. Only the weeks that they name are read, so a
 * save costs no more in week 18 than in week 1.
 */
export async function saveGamePicks<Input extends GameInput, Choice extends object>(
  rules: GameRules<Input, Choice>,
  table: PickTable<Choice>,
  tx: Tx,
  loaded: LoadedPool,
  sheets: SentSheets,
) {
  type Stored = InSlot<Choice> & StoredPick;
  const { pool } = loaded;
  const find = finderOf(loaded);

  // Each body is validated first, to learn which weeks' picks must be read.
  const weeks = new Set<string>();
  const batches = await eachSheet(sheets, (body) => {
    const batch = parse(rules.sheetInput, body);
    const named = batch.picks.flatMap(({ gameId }) => find(gameId) ?? []);
    for (const { week } of named) weeks.add(week);
    return { named, ...batch };
  });
  const games = [...weeks].flatMap((week) => gamesByWeek(loaded).get(week) ?? []);

  const heldBy = new Map([...sheets.keys()].map(({ id }) => [id, new Map<string, Stored>()]));
  const hold = (pick: Stored) => heldBy.get(pick.participantId)?.set(pick.slot, pick);
  const slots = games.map(({ id }) => ({ key: id }));
  (await table.read(tx, [...heldBy.keys()], slots)).forEach(hold);

  // Each sheet is then judged in memory, so that a refused one has written nothing.
  const read = (input: Input, game: Game, field: string) => rules.read(input, game, pool, field);
  const whyNotOpenYet = (game: Game) => rules.whyNotOpenYet?.(game, pool);
  const saving: Stored[] = [];
  const savedAt = tx.now();
  const sorted = await eachSheet(batches, ({ picks, tiebreakerPick, keepOrder, named }, entry) => {
    const held = new Map<string, Choice>(heldBy.get(entry.id));
    const batch = { find, held, picks, read, whyNotOpenYet };
    const { changes, refused } = sortGameBatch<Input, Choice>(batch, pool, tx.now());
    const changed = new Map(changes.map(({ game, choice }) => [game, choice]));
    const changedIds = () => new Set([...changed.keys()].map(({ id }) => id));
    for (const [{ id }, choice] of changed) held.set(id, choice);
    // With `keepOrder`, a sender asks for the week's other picks to make way for these.
    for (const week of keepOrder ? new Set(changes.map(({ game }) => game.week)) : []) {
      const inWeek = gamesByWeek(loaded).get(week) ?? [];
      const further = rules.reconcile?.(held, changedIds(), inWeek, pool, tx.now()) ?? [];
      for (const { game, choice } of further) {
        held.set(game.id, choice);
        changed.set(game, choice);
      }
    }
    rules.checkSheet?.(held, changedIds(), games, pool);
    for (const [{ id: slot }, choice] of changed) {
      const old = heldBy.get(entry.id)?.get(slot);
      saving.push({
        id: old?.id ?? randomUUID(),
        participantId: entry.id,
        slot,
        automatic: old?.automatic ?? false,
        submittedAt: old?.submittedAt ?? savedAt,
        updatedAt: savedAt,
        ...choice,
      });
    }
    const guess = tiebreakerPick ?? guessInBatch(find, picks);
    const outcome = { sent: picks.length, refused, tiebreakerPick: guess };
    return { named: [...new Set([...named, ...changed.keys()])], outcome };
  });

  // One statement saves them all, and each sender is answered with the games that they named.
  await table.save(tx, saving, { at: savedAt });
  saving.forEach(hold);
  return eachSheet(sorted, ({ named, outcome }, entry) => {
    const stored = named.flatMap(({ id }) => heldBy.get(entry.id)?.get(id) ?? []);
    return { namedPicks: presentGamePicks(rules, loaded, stored), ...outcome };
  });
}
