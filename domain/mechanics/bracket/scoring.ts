import { POINT } from '../../pools/standings.ts';
import type { JudgedChoice } from '../one-sheet/rules.ts';
import { callInWords, sidesOf, type Bracket, type Calls } from './tree.ts';

/** A dead pick's game is still to be played, but its team is already out. */
export type CallStatus = 'right' | 'wrong' | 'dead' | 'open';

type JudgedCall = JudgedChoice & { standing: CallStatus; possible: number };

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
      const right = result?.team === call.team;
      const unplayed = out.has(call.team) ? 'dead' : 'open';
      const standing = result ? (right ? 'right' : 'wrong') : unplayed;
      const points = right ? worth(call.games === result.games) : 0;
      const open = standing === 'open';
      // This is one literal, because spreading objects here takes seconds in a pool of 10,000.
      return {
        key,
        name,
        inWords: callInWords(call),
        standing,
        isCorrect: open ? null : right,
        points,
        possible: open ? worth(call.games !== null) : points,
      };
    });
}
