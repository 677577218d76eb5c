import { groupBy } from '#domain/collections.ts';
import type { SheetRules } from '#domain/mechanics/one-sheet/rules.ts';
import type { Db } from '#server/platform/database/database.ts';
import { byPopularity } from '../splits.ts';
import type { PoolBoard } from './entities.ts';
import { countChoices } from './sheets.ts';

/** One split for each thing on the sheet, in the sheet's own order. */
export async function splitSheets(db: Db, board: PoolBoard, rules: SheetRules) {
  if (!rules.sideOf) return [];
  const judge = rules.judge(board);
  const counted = await countChoices(db, board.poolId);
  const choicesFor = groupBy(counted, ({ key }) => key);
  const anySheet = Object.fromEntries(counted.map(({ key, choice }) => [key, choice]));

  return judge(anySheet).map(({ key, name }) => {
    const sides = (choicesFor.get(key) ?? []).map(({ choice, picks }) => ({
      name: rules.sideOf?.(choice) ?? '',
      picks,
      isCorrect: judge({ [key]: choice })[0]?.isCorrect ?? null,
    }));
    return { key, name, sides: byPopularity(sides) };
  });
}
