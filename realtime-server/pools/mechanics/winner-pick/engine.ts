import { p } from '@mikro-orm/core';
import { autoPickWinner } from '#domain/mechanics/winner-pick/auto-pick.ts';
import { checkNumbers, renumberWeek } from '#domain/mechanics/winner-pick/confidence.ts';
import { gradeWinnerPick } from '#domain/mechanics/winner-pick/scoring.ts';
import { readWinnerChoice, winnerSheetInput } from '#domain/mechanics/winner-pick/sheet.ts';
import { typeOf } from '#domain/pool-types/registry.ts';
import { matchupName, outcomeName } from '#domain/pools/games.ts';
import { isLocked } from '#domain/pools/slots.ts';
import { invalid } from '#domain/problem.ts';
import type { Engine } from '../engine.ts';
import { gameEngine } from '../game-engine.ts';
import { gamePickEntity } from '../pick-table.ts';
import { winnerGamesLeft } from './games-left.ts';
import { followPlayoffs, saveSeeds } from './playoffs.ts';
import { refitNumbers } from './refit-numbers.ts';

const perGame = gameEngine({
  entity: gamePickEntity('user_picks', { pick: p.text(), confidence: p.integer().default(1) }),
  sheetInput: winnerSheetInput,
  read: (input, game, pool, field) =>
    readWinnerChoice(input, game, typeOf(pool), pool.scoringRules, field),
  grade: gradeWinnerPick,
  sideOf: ({ pick }) => pick,
  whyNotOpenYet: ({ spread }, { scoringRules }) =>
    scoringRules.againstSpread && spread === null ? 'waiting for its line' : undefined,

  present: ({ pick, confidence }, game, { scoringRules }) => ({
    pick: outcomeName(game, pick),
    outcome: pick,
    confidence: scoringRules.confidence ? confidence : null,
  }),

  reconcile(sheet, changed, inWeek, pool, now) {
    if (!pool.scoringRules.confidence) return [];
    const numbers = renumberWeek(
      inWeek.map((game) => ({
        ...game,
        open: !isLocked(game, pool, now),
        sent: changed.has(game.id),
        number: sheet.get(game.id)?.confidence,
      })),
    );
    return inWeek.flatMap((game) => {
      const [held, confidence] = [sheet.get(game.id), numbers.get(game.id)];
      return held && confidence ? [{ game, choice: { pick: held.pick, confidence } }] : [];
    });
  },

  autoPick: (game, held, gamesInWeek, { scoringRules }) =>
    autoPickWinner(game, held, gamesInWeek, scoringRules),

  checkSheet(sheet, changed, games, { scoringRules }) {
    if (scoringRules.confidence) checkNumbers(games, changed, (id) => sheet.get(id)?.confidence);
  },

  checkResult({ outcome, homeScore }, game) {
    if (!outcome || game.spread === null || homeScore !== null) return;
    const message = `${matchupName(game)} is played against the spread, so it needs a score`;
    throw invalid(`gameScores.${game.gameId}`, message);
  },
});

export const winnerPickEngine: Engine<null> = {
  ...perGame,
  afterEdit: refitNumbers,
  presentBoard: ({ pool }) => pool.seeding,
  saveSetup: saveSeeds,
  followField: followPlayoffs,
  gamesLeft: winnerGamesLeft,
};
