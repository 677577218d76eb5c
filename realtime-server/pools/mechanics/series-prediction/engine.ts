import { PickScores } from '../pick-scores.ts';
import { seriesResultFrom } from '#domain/mechanics/series-prediction/from-fixture.ts';
import {
  findSeries,
  readCall,
  seriesResultsInput,
  seriesSheetInput,
} from '#domain/mechanics/series-prediction/input.ts';
import {
  gradeSeriesPick,
  postseasonIsOver,
  type SeriesChoice,
  seriesName,
  type SeriesResult,
  slotOfSeries,
} from '#domain/mechanics/series-prediction/series.ts';
import { isLocked, lockMoment } from '#domain/pools/slots.ts';
import { slotWaits, waitFor } from '#domain/pools/waits.ts';
import { invalid } from '#domain/problem.ts';
import { parse } from '#domain/protocol/parse.ts';
import type { RefusedPick } from '#domain/protocol/sheets.ts';
import { picksAmong } from '../counting.ts';
import { eachSheet } from '../each-sheet.ts';
import { defineEngine } from '../engine.ts';
import { announceBoard } from '../loaded-pool.ts';
import { byId, type InSlot, type NewPick, PickTable } from '../pick-table.ts';
import { outlookByAddingUp } from '../tallies.ts';
import { PlayoffSeries, SeriesPick } from './entities.ts';
import { inRoundOrder, presentAllSeries, presentSeriesPick } from './present.ts';

const table = new PickTable<SeriesChoice>(SeriesPick, 'seriesId');
const scores = new PickScores(table);

const inWords = ({ winnerTeam, actualGames }: SeriesResult) =>
  winnerTeam ? `${winnerTeam} in ${actualGames}` : 'no result';

function graderOf(board: PlayoffSeries[]) {
  const seriesOf = byId(board);
  return (pick: InSlot<SeriesChoice>) => gradeSeriesPick(pick, seriesOf(pick.slot));
}

export const seriesEngine = defineEngine<PlayoffSeries[]>({
  entities: [PlayoffSeries, SeriesPick],
  loadBoard: async (db, pool) => inRoundOrder(await db.em.find(PlayoffSeries, { poolId: pool.id })),
  presentBoard: ({ board }) => ({ series: presentAllSeries(board) }),
  slots: ({ board }) => board.map(slotOfSeries),
  counts: table.counts,
  listChoices: (tx, { pool }, slots) => scores.list(tx, pool.id, slots),
  waits({ pool, board }) {
    const waits = slotWaits(board.map(slotOfSeries), pool);
    return waits.length > 0 || postseasonIsOver(board) ? waits : [waitFor('series')];
  },

  resultsFrom: async (_db, { board }, fixture, replaceable) =>
    seriesResultFrom(board, fixture, replaceable),

  outlook: outlookByAddingUp({
    week(db, { pool, board }, round) {
      const inRound = board.filter((series) => series.round === round);
      return scores.earnings(db, pool, inRound, graderOf(inRound));
    },
  }),

  async readPicks(db, { board }, entryIds, slots) {
    const seriesOf = byId(board);
    return (await table.read(db, entryIds, slots)).map((pick) =>
      presentSeriesPick(pick, seriesOf(pick.slot)),
    );
  },

  async splitPicks(db, { board }, slots) {
    const seriesOf = byId(board);
    const choicesIn = await table.countChoices(db, slots);
    return slots.map(({ key, week }) => {
      const [series, choices] = [seriesOf(key), choicesIn.get(key) ?? []];
      const sides = [series.team1, series.team2].map((name) => ({
        name,
        picks: picksAmong(choices.filter(({ predictedWinner }) => predictedWinner === name)),
        isCorrect: series.winnerTeam === null ? null : series.winnerTeam === name,
      }));
      return { key, name: seriesName(series), week, sides };
    });
  },

  savePicks: (tx, { pool, board }, sheets) =>
    eachSheet(sheets, async (body, entry) => {
      const { picks } = parse(seriesSheetInput, body);
      const held = new Map((await table.read(tx, [entry.id])).map((pick) => [pick.slot, pick]));
      const seen = new Set<PlayoffSeries>();
      const changes: NewPick<SeriesChoice>[] = [];
      const refused: RefusedPick[] = [];

      for (const [index, sent] of picks.entries()) {
        const field = `picks.${index}`;
        const series = findSeries(board, sent.seriesId, `${field}.seriesId`);
        if (seen.has(series))
          throw invalid(`${field}.seriesId`, `${seriesName(series)} is picked twice`);
        seen.add(series);
        const { winner, games } = readCall(series, sent, field);
        const old = held.get(series.id);
        if (old?.predictedWinner === winner && old.predictedGames === games) continue;
        const choice = { predictedWinner: winner, predictedGames: games };
        if (isLocked(series, pool, tx.now()))
          refused.push({ slot: series.id, name: seriesName(series), reason: 'locked' });
        else changes.push({ participantId: entry.id, slot: series.id, ...choice });
      }
      await table.save(tx, changes);
      return { sent: picks.length, refused };
    }),

  async recordResults(tx, loaded, body) {
    const { pool, board } = loaded;
    const boardBefore = board.map((series) => ({ ...series }));
    const changed = new Set<PlayoffSeries>();
    for (const [name, sent] of Object.entries(parse(seriesResultsInput, body).seriesResults)) {
      const field = `seriesResults.${name}`;
      const series = findSeries(board, name, field);
      const call = sent && readCall(series, sent, field);
      const result = { winnerTeam: call?.winner ?? null, actualGames: call?.games ?? null };
      if (inWords(result) === inWords(series)) continue;
      if (!isLocked(series, pool, tx.now())) series.locksAt = lockMoment(pool, tx.now());
      changed.add(Object.assign(series, result));
      announceBoard(tx, loaded);
    }

    const [was, is] = [graderOf(boardBefore), graderOf(board)];
    await scores.regrade(tx, pool, [...changed], (pick) => [was(pick), is(pick)]);

    const before = byId(boardBefore);
    return [...changed].map((series) => {
      const correction = before(series.id).winnerTeam !== null;
      const from = correction ? `, corrected from ${inWords(before(series.id))}` : '';
      const message = `${seriesName(series)}: ${inWords(series)}${from}`;
      return { subject: series.id, week: series.round, correction, message };
    });
  },

  recount: (tx, { pool, board }) => scores.recount(tx, pool, board, graderOf(board)),
});
