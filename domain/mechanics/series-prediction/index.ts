import { WEEKLY_POINTS_OPTIONS } from '../../pools/options.ts';
import { countOf } from '../../text.ts';
import { defineMechanic } from '../mechanic.ts';
import { seriesResultsInput, seriesSheetInput } from './input.ts';
import { ROUNDS, standardPoints, type Series } from './series.ts';

const ENDS_WHEN = 'when the World Series and every other series has a result';

export const seriesPrediction = defineMechanic({
  sheetInput: seriesSheetInput,
  explain(_pool, _type, board) {
    const { series } = board as { series: Series[] };
    const rounds = new Set([
      ...ROUNDS.map(({ name }) => name),
      ...series.map(({ round }) => round),
    ]);
    const worth = [...rounds].flatMap((round) => {
      const inRound = series.filter((one) => one.round === round);
      return (inRound.length > 0 ? inRound : [standardPoints(round)]).map(
        ({ pointsForWinner, pointsForGames }) =>
          `${round}: ${countOf(pointsForWinner, 'point')} for the winner, and ${pointsForGames} for the length.`,
      );
    });
    return {
      picks: [
        'Pick the winner and the length of each series.',
        'Series are added round by round, and each locks at its own deadline.',
      ],
      scoring: [...new Set(worth), 'The length counts only with the right winner.'],
      ending: `Play is over ${ENDS_WHEN}.`,
    };
  },
  usesGames: false,
  options: WEEKLY_POINTS_OPTIONS,
  rounds: ROUNDS,
  resultsInput: seriesResultsInput,
  endsWhen: () => ENDS_WHEN,
});
