import { POINT } from '../../pools/standings.ts';
import type { Ending, GameLeft } from '../../scenarios/games-left.ts';
import { upsetBonus } from './scoring.ts';
import { type Bracket, type Calls, sidesOf } from './tree.ts';

/** A pick goes by its round and its team, as in scoring. */
const pickOf = (roundNumber: number, team: string) => `${roundNumber} ${team}`;

/** Lays out the undecided games, and gives a function that lists a bracket's picks in their rounds. */
export function bracketGamesLeft(bracket: Bracket, results: Calls) {
  const undecided = bracket.games.filter(({ id }) => !results[id]);
  const calls = { ...results };
  const games = undecided.map((game): GameLeft => {
    const won = (winner = '', loser = ''): Ending => ({
      side: String(bracket.lines.findIndex(({ label }) => label === winner)),
      winner,
      pick: pickOf(game.roundNumber, winner),
      worth: (game.round.winnerPoints + upsetBonus(bracket, winner, loser)) * POINT,
    });
    const feeders = undecided.flatMap(({ id }, at) =>
      game.feeders.includes(id) ? { id, at } : [],
    );
    // The same two teams meet on thousands of paths.
    const meetings = new Map<string, [Ending, Ending]>();
    return {
      key: game.id,
      name: game.name,
      endings(earlier) {
        for (const { id, at } of feeders)
          calls[id] = { team: earlier[at]?.winner ?? '', games: null };
        const [first, second] = sidesOf(game, calls);
        const key = `${first}\n${second}`;
        const endings = meetings.get(key) ?? [won(first, second), won(second, first)];
        meetings.set(key, endings);
        return endings;
      },
    };
  });
  const inOpenRounds = bracket.games.filter(({ round }) =>
    undecided.some((game) => game.round === round),
  );
  const picksOf = (sheet: Calls) =>
    inOpenRounds.flatMap(({ id, roundNumber }) =>
      sheet[id] ? pickOf(roundNumber, sheet[id].team) : [],
    );
  return { games, picksOf };
}
