import { POINT } from '../../pools/standings.ts';
import type { Judged } from '../one-sheet/rules.ts';
import { callInWords, sidesOf, type Bracket, type Calls } from './tree.ts';

/** A dead pick's game is still to be played, but its team is already out. */
export type Standing = 'right' | 'wrong' | 'dead' | 'open';

type JudgedCall = Judged & { standing: Standing; possible: number };

export const teamsOut = (bracket: Bracket, results: Calls) =>
  new Set(
    bracket.games.flatMap((game) => {
      const winner = results[game.id]?.team;
      return winner ? sidesOf(game, results).filter((side) => side !== winner) : [];
    }),
  );

export function judgeBracket(bracket: Bracket, results: Calls) {
  const out = teamsOut(bracket, results);
  return (calls: Calls) =>
    bracket.games.flatMap(({ id: key, name, round }): JudgedCall | [] => {
      const [call, result] = [calls[key], results[key]];
      if (!call) return [];
      const worth = (withLength: boolean) =>
        (round.winnerPoints + (withLength ? round.lengthPoints : 0)) * POINT;
      const lost = { key, name, inWords: callInWords(call), points: 0, possible: 0 };

      if (result?.team === call.team) {
        const points = worth(call.games === result.games);
        return { ...lost, standing: 'right', isCorrect: true, points, possible: points };
      }
      if (result) return { ...lost, standing: 'wrong', isCorrect: false };
      if (out.has(call.team)) return { ...lost, standing: 'dead', isCorrect: false };
      return { ...lost, standing: 'open', isCorrect: null, possible: worth(call.games !== null) };
    });
}
