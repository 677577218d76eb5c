import { z } from 'zod';
import { invalid } from '../../problem.ts';
import { instant, keepPicks, label, ownId, wholeNumber } from '../../protocol/fields.ts';
import { sheetInput } from '../../protocol/sheets.ts';
import { foldName } from '../../text.ts';
import { findRound, possibleLengths, SERIES_FORMATS, seriesName, type Series } from './series.ts';

export const MAX_SERIES = 64;

const call = z.object({ seriesWinner: label(100), gamesInSeries: wholeNumber(2, 7) });

export const seriesSheetInput = sheetInput(call.extend({ seriesId: label(100) }));

export const seriesResultsInput = z.object({
  seriesResults: z
    .record(label(100), call.nullable())
    .describe('By series. Null takes a result back'),
});

const required = 'Please fill in all required fields including pick deadline.';
const points = wholeNumber(0, 1000)
  .default(0)
  .describe("If both are 0, the round's points are used");

const seriesFields = z.object({
  seriesId: label(100, { required }),
  round: label(50, { required }).transform((text) => findRound(text)?.name ?? text),
  team1: label(100, { required }),
  team2: label(100, { required }),
  seriesFormat: z.enum(SERIES_FORMATS).optional(),
  pointsForWinner: points,
  pointsForGames: points,
  pickDeadline: instant(required),
});

export type SeriesFields = z.output<typeof seriesFields>;

export const seriesInput = seriesFields.extend({
  userId: ownId,
  base: seriesFields
    .optional()
    .describe(
      'The series as you saw it. What you left alone stays as it is now, and a field that someone else has also changed is 409',
    ),
  keepPicks,
});

export type SeriesInput = z.output<typeof seriesInput>;

export function findSeries<S extends Series>(all: readonly S[], name: string, field: string): S {
  const series = all.find(({ id }) => id === name) ?? all.find(({ seriesId }) => seriesId === name);
  if (!series) throw invalid(field, `This pool has no series "${name}"`);
  return series;
}

export function readCall(series: Series, sent: z.output<typeof call>, field: string) {
  const winner = [series.team1, series.team2].find(
    (team) => foldName(team) === foldName(sent.seriesWinner),
  );
  if (!winner)
    throw invalid(
      `${field}.seriesWinner`,
      `"${sent.seriesWinner}" does not play in ${seriesName(series)}`,
    );
  if (!possibleLengths(series.seriesFormat).includes(sent.gamesInSeries)) {
    throw invalid(
      `${field}.gamesInSeries`,
      `A ${series.seriesFormat} series cannot last ${sent.gamesInSeries} games`,
    );
  }
  return { winner, games: sent.gamesInSeries };
}
