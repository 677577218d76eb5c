import { groupBy, sum } from '../../collections.ts';
import { POINT } from '../../pools/standings.ts';
import { upsetBonus } from './scoring.ts';
import { finalOf, sidesOf, type Bracket, type BracketGame, type Call, type Calls } from './tree.ts';

/** One team beats another in one game, which earns a right pick this much before any length. */
interface Win {
  game: BracketGame;
  team: string;
  points: number;
}

function winIn(bracket: Bracket, game: BracketGame, team: string, loser: string | undefined): Win {
  return { game, team, points: game.round.winnerPoints + upsetBonus(bracket, team, loser) };
}

/** Lists every way in which these games can still end. Only a reseeded region is small enough. */
function endingsOf(bracket: Bracket, results: Calls, games: BracketGame[]) {
  let endings = [{ calls: {} as Calls, wins: [] as Win[] }];
  for (const game of games) {
    endings = endings.flatMap(({ calls, wins }) => {
      const sides = sidesOf(game, calls).filter((side) => side !== undefined);
      return sides
        .filter((team) => team === (results[game.id]?.team ?? team))
        .map((team) => ({
          calls: { ...calls, [game.id]: { team, games: null } },
          wins: [
            ...wins,
            winIn(
              bracket,
              game,
              team,
              sides.find((side) => side !== team),
            ),
          ],
        }));
    });
  }
  return endings.map(({ wins }) => wins);
}

/**
 * Gives the most that a bracket can score in the end. Its open picks cannot simply be added up if
 * reseeding may put two of them against each other, or if a bonus depends on who is beaten.
 */
export function mostPoints(bracket: Bracket, results: Calls) {
  const { format, games } = bracket;
  const listed = format.reseeds ? games.filter(({ region }) => region !== null) : [];
  const regions = [...groupBy(listed, ({ region }) => region).values()];
  const endings = regions.flatMap((inRegion) => endingsOf(bracket, results, inRegion));
  const others = games.filter((game) => !listed.includes(game));

  return (calls: Calls) => {
    const picked = format.rounds.map(() => new Map<string | undefined, Call | undefined>());
    for (const { id, roundNumber } of games)
      picked[roundNumber - 1]?.set(calls[id]?.team, calls[id]);
    function earned({ game: { id, round, roundNumber }, team, points }: Win) {
      const call = picked[roundNumber - 1]?.get(team);
      const rightLength = call?.games && call.games === (results[id]?.games ?? call.games);
      return call ? points + (rightLength ? round.lengthPoints : 0) : 0;
    }

    // For each game and each team that can win it, this is the most from it and all that feeds it.
    const best = new Map(games.map(({ id }) => [id, new Map<string, number>()]));
    function offer({ game, team }: Pick<Win, 'game' | 'team'>, points: number) {
      const byTeam = best.get(game.id);
      byTeam?.set(team, Math.max(points, byTeam.get(team) ?? 0));
    }
    for (const wins of endings)
      for (const last of wins.slice(-1)) offer(last, sum(wins.map(earned)));
    for (const game of others) {
      const sides = [
        ...game.entering.map(({ label }) => new Map([[label, 0]])),
        ...game.feeders.map((id) => best.get(id)),
      ];
      const pickedInRound = picked[game.roundNumber - 1];
      for (const [winners = [], losers = new Map<string, number>()] of [
        sides,
        sides.toReversed(),
      ]) {
        const bestOfLosers = Math.max(...losers.values());
        for (const [team, own] of winners) {
          if (team !== (results[game.id]?.team ?? team)) continue;
          // A team that was not picked earns nothing here, whoever it beats.
          if (!pickedInRound?.has(team)) {
            if (losers.size > 0) offer({ game, team }, own + bestOfLosers);
            continue;
          }
          for (const [loser, theirs] of losers) {
            const win = winIn(bracket, game, team, loser);
            offer(win, own + theirs + earned(win));
          }
        }
      }
    }
    return POINT * Math.max(0, ...(best.get(finalOf(format))?.values() ?? []));
  };
}
