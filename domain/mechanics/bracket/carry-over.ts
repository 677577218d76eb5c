import { foldName } from '../../text.ts';
import { sidesOf, type Bracket, type BracketLine, type Calls } from './tree.ts';

/**
 * Finds the line that takes over an old one's picks. It goes by name, so that a play-in pair passes
 * to its winner. Failing that, a new name in the same place is taken for a respelling.
 */
function successorOf(old: BracketLine, before: Bracket, after: Bracket) {
  const [named] = old.names.flatMap((name) => after.lineOf(name) ?? []);
  const respelt = ({ region, seed, names }: BracketLine) =>
    seed === old.seed &&
    foldName(region) === foldName(old.region) &&
    names.every((name) => !before.lineOf(name));
  return named ?? after.lines.find(respelt);
}

/** Moves each pick to the game of its round that now holds its team. */
export function carryCalls(before: Bracket, after: Bracket) {
  const successors = new Map(
    before.lines.map((line) => [line.label, successorOf(line, before, after)]),
  );
  return (calls: Calls): Calls => {
    const moved = before.games.flatMap(({ id, roundNumber }) => {
      const call = calls[id];
      const line = call && successors.get(call.team);
      return call && line ? { roundNumber, call: { ...call, team: line.label } } : [];
    });
    // Two picked teams may now meet. The one picked to go further wins, and if neither was, the
    // entrant must choose.
    const reach = new Map(moved.map(({ call, roundNumber }) => [call.team, roundNumber]));
    const reachOf = (team: string) => reach.get(team) ?? 0;
    const kept: Calls = {};
    for (const game of after.games) {
      const sides = sidesOf(game, kept);
      const [best, next] = moved
        .flatMap(({ call, roundNumber }) =>
          roundNumber === game.roundNumber && sides.includes(call.team) ? call : [],
        )
        .toSorted((a, b) => reachOf(b.team) - reachOf(a.team));
      if (best && !(next && reachOf(next.team) === reachOf(best.team))) kept[game.id] = best;
    }
    return kept;
  };
}
