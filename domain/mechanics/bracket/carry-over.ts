import { groupBy } from '../../collections.ts';
import { foldName } from '../../text.ts';
import { prune, type Bracket, type Calls, type BracketLine } from './tree.ts';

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
      if (!call || !line) return [];
      const game = after.games.find(
        (one) => one.roundNumber === roundNumber && one.lines.includes(line),
      );
      return game ? { id: game.id, roundNumber, call: { ...call, team: line.label } } : [];
    });
    // Two picked teams may now meet. The one picked to go further wins, and if neither was, the
    // entrant must choose.
    const reach = new Map(moved.map(({ call, roundNumber }) => [call.team, roundNumber]));
    const reachOf = (team: string) => reach.get(team) ?? 0;
    const kept = [...groupBy(moved, ({ id }) => id)].flatMap(([id, rivals]) => {
      const [best, next] = rivals
        .map(({ call }) => call)
        .toSorted((a, b) => reachOf(b.team) - reachOf(a.team));
      if (!best || (next && reachOf(next.team) === reachOf(best.team))) return [];
      return [[id, best] as const];
    });
    return prune(after, Object.fromEntries(kept));
  };
}
