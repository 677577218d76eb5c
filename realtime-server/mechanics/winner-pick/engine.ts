import { gradeWinnerPick, type WinnerChoice } from '#domain/mechanics/winner-pick/scoring.ts';
import { readWinnerChoice, winnerSheetInput } from '#domain/mechanics/winner-pick/sheet.ts';
import { typeOf } from '#domain/pool-types/registry.ts';
import { outcomeName } from '#domain/pools/games.ts';
import { gameEngine } from '../game-engine.ts';
import { PickTable } from '../pick-table.ts';
import { WinnerPick } from './entities.ts';

export const winnerPickEngine = gameEngine({
  entity: WinnerPick,
  table: new PickTable<WinnerChoice>('user_picks', 'gameId', ['pick']),
  sheetInput: winnerSheetInput,
  read: (input, game, pool, field) => readWinnerChoice(input, game, typeOf(pool), field),
  grade: gradeWinnerPick,
  present: ({ pick }, game) => ({ pick: outcomeName(game, pick), outcome: pick }),
});
