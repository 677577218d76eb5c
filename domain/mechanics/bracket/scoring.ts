import { POINT } from '../../pools/standings.ts';
import type { JudgedChoice } from '../one-sheet/rules.ts';
import { callInWords, sidesOf, type Bracket, type Call, type Calls } from './tree.ts';

/** A dead pick's game is still to be played, but its team is already out. */
export type CallStatus = 'right' | 'wrong' | 'dead' | 'open';

type JudgedCall = JudgedChoice & { standing: CallStatus; possible: number };

/** Gives the round in which each beaten team lost. */
export const teamsOut = (bracket: Bracket, results: Calls) =>
  new Map(
    bracket.games.flatMap((game) => {
      const winner = results[game.id]?.team;
      const losers = winner ? sidesOf(game, results).filter((side) => side !== winner) : [];
      return losers.map((loser) => [loser, game.roundNumber] as const);
    }),
  );

export const upsetBonus = (bracket: Bracket, winner: string, loser: string | undefined) => {
  const seedOf = (team: string) => bracket.lineOf(team)?.seed ?? 0;
  return bracket.format.upsetBonus ? Math.max(0, seedOf(winner) - seedOf(loser ?? winner)) : 0;
};

/** A pick goes by its round, not its game, since reseeding can send a team to another. */
function winnersIn(bracket: Bracket, results: Calls, roundNumber: number) {
  return new Map(
    bracket.games.flatMap((game) => {
      const won = game.roundNumber === roundNumber && results[game.id];
      if (!won) return [];
      const loser = sidesOf(game, results).find((side) => side !== won.team);
      return [[won.team, { won, bonus: upsetBonus(bracket, won.team, loser) }] as const];
    }),
  );
}

/** An open pick's `possible` is its round's points. `mostPoints` says what a whole bracket can reach. */
export function judgeBracket(bracket: Bracket, results: Calls) {
  const out = teamsOut(bracket, results);
  const winners = bracket.format.rounds.map((_, at) => winnersIn(bracket, results, at + 1));
  return (calls: Calls) =>
    bracket.games
      .filter(({ id }) => calls[id])
      .map(({ id: key, name, round, roundNumber }): JudgedCall => {
        const call = calls[key] as Call;
        const { won, bonus = 0 } = winners[roundNumber - 1]?.get(call.team) ?? {};
        const worth = (withLength: boolean) =>
          (round.winnerPoints + bonus + (withLength ? round.lengthPoints : 0)) * POINT;
        const fellIn = out.get(call.team);
        const lost = key in results || fellIn === roundNumber ? 'wrong' : 'dead';
        const standing = won ? 'right' : fellIn === undefined ? 'open' : lost;
        const points = won ? worth(call.games === won.games) : 0;
        const open = standing === 'open';
        // This is one literal, because spreading objects here takes seconds in a pool of 10,000.
        return {
          key,
          name,
          inWords: callInWords(call),
          standing,
          isCorrect: open ? null : standing === 'right',
          points,
          possible: open ? worth(call.games !== null) : points,
        };
      });
}
