import { POINT } from '../../pools/standings.ts';
import type { JudgedChoice } from '../one-sheet/rules.ts';
import {
  callInWords,
  sidesOf,
  type Bracket,
  type BracketLine,
  type Call,
  type Calls,
} from './tree.ts';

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

/** This is how one team's pick for one round stands. The bonus of an open one is its most. */
interface Prospect {
  won: Call | undefined;
  bonus: number;
}

/** A pick goes by its round, not its game, since reseeding can send a team to another. */
function prospectsIn(bracket: Bracket, results: Calls, roundNumber: number) {
  const out = teamsOut(bracket, results);
  const games = bracket.games.filter((game) => game.roundNumber === roundNumber);

  function possibleRivals(line: BracketLine) {
    const own = games.filter(({ lines }) => lines.includes(line));
    const before = bracket.games.find(
      ({ id, lines }) =>
        lines.includes(line) && own.some((game) => !game.reseeded && game.feeders.includes(id)),
    );
    // Whoever shares its game in the round before cannot also meet it in this one.
    const metBefore = before && !before.reseeded ? before.lines : [];
    return own
      .flatMap(({ lines }) => lines)
      .filter((other) => !metBefore.includes(other) && !out.has(other.label));
  }

  function prospectOf(line: BracketLine): Prospect {
    const game = games.find((one) => sidesOf(one, results).includes(line.label));
    const result = game && results[game.id];
    const won = result?.team === line.label ? result : undefined;
    if (!bracket.format.upsetBonus) return { won, bonus: 0 };
    const named = game && sidesOf(game, results).find((side) => side !== line.label);
    const rivals = named
      ? bracket.lines.filter(({ label }) => label === named)
      : possibleRivals(line);
    return { won, bonus: Math.max(0, ...rivals.map(({ seed }) => line.seed - seed)) };
  }

  return new Map(bracket.lines.map((line) => [line.label, prospectOf(line)]));
}

export function judgeBracket(bracket: Bracket, results: Calls) {
  const out = teamsOut(bracket, results);
  const prospects = bracket.format.rounds.map((_, at) => prospectsIn(bracket, results, at + 1));
  return (calls: Calls) =>
    bracket.games.flatMap(({ id: key, name, round, roundNumber }): JudgedCall | [] => {
      const call = calls[key];
      if (!call) return [];
      const { won, bonus = 0 } = prospects[roundNumber - 1]?.get(call.team) ?? {};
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
