import { countOf } from '../../text.ts';
import type { Explanation } from '../mechanic.ts';
import { perfectScore, type Format } from './formats.ts';

export function explainBracket(format: Format): Explanation {
  const inSeries = format.lengths.length > 0;
  return {
    picks: [
      inSeries
        ? 'Pick the winner and the length of every series.'
        : 'Pick the winner of every game.',
      'Your bracket is saved as you fill it. Changing a pick clears the later picks that relied on it.',
      'A play-in pair stands for its winner, and the play-in itself is not scored.',
    ],
    scoring: [
      ...format.rounds.map(({ name, winnerPoints, lengthPoints }) => {
        const length = inSeries ? `, and ${lengthPoints} for the length` : '';
        return `${name}: ${countOf(winnerPoints, 'point')} for each winner${length}.`;
      }),
      inSeries && 'The length counts only with the right winner.',
      `A perfect bracket scores ${perfectScore(format)}.`,
    ],
    ending: 'Play is over when there is a champion.',
  };
}
