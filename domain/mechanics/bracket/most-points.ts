import { groupBy } from '../../collections.ts';
import { POINT } from '../../pools/standings.ts';
import { lengthIn, lineIn, lineNumbers, packCalls } from './packing.ts';
import { upsetBonus } from './scoring.ts';
import { finalOf, sidesOf, type Bracket, type BracketGame, type Calls } from './tree.ts';

/** One team beats another in one game. */
interface Win {
  game: BracketGame;
  team: string;
  loser: string | undefined;
}

const canWin = (results: Calls, { id }: BracketGame, team: string) =>
  team === (results[id]?.team ?? team);

/** Lists every way in which these games can still end. Only a reseeded region is small enough. */
function endingsOf(results: Calls, games: BracketGame[]) {
  let endings = [{ calls: {} as Calls, wins: [] as Win[] }];
  for (const game of games) {
    endings = endings.flatMap(({ calls, wins }) => {
      const sides = sidesOf(game, calls).filter((side) => side !== undefined);
      return sides
        .filter((team) => canWin(results, game, team))
        .map((team) => ({
          calls: { ...calls, [game.id]: { team, games: null } },
          wins: [...wins, { game, team, loser: sides.find((side) => side !== team) }],
        }));
    });
  }
  return endings.map(({ wins }) => wins);
}

/** Works out, by line number, all that is the same for every bracket in a pool. */
function whatCanHappen(bracket: Bracket, results: Calls) {
  const { format, games } = bracket;
  const numbers = lineNumbers(bracket);
  const numberOf = (team: string) => numbers.get(team) ?? 0;
  const pointsFor = ({ game, team, loser }: Win) =>
    game.round.winnerPoints + upsetBonus(bracket, team, loser);

  const reseeded = format.reseeds ? games.filter(({ region }) => region !== null) : [];
  const listed = [...groupBy(reseeded, ({ region }) => region).values()].flatMap((inRegion) =>
    endingsOf(results, inRegion),
  );
  const winnersOf = new Map<string, Set<string>>();
  for (const { game, team } of listed.flat())
    winnersOf.set(game.id, new Set(winnersOf.get(game.id)).add(team));

  const meetings = games.flatMap((game, place) => {
    if (reseeded.includes(game)) return [];
    const [top = [], bottom = []] = [
      ...game.entering.map(({ label }) => [label]),
      ...game.feeders.map((id) => [...(winnersOf.get(id) ?? [])]),
    ];
    const winners = [...top, ...bottom].filter((team) => canWin(results, game, team));
    winnersOf.set(game.id, new Set(winners));

    // For each line that can win, this lists whom it could beat and what that would earn.
    const victims = ['', ...numbers.keys()].map((team) =>
      (winners.includes(team) ? (top.includes(team) ? bottom : top) : []).map((loser) => ({
        loser: numberOf(loser),
        points: pointsFor({ game, team, loser }),
      })),
    );
    return {
      place,
      top: top.map(numberOf),
      bottom: bottom.map(numberOf),
      victims,
      lengthPoints: game.round.lengthPoints,
      realLength: results[game.id]?.games ?? 0,
    };
  });

  const endings = listed.map((wins) => ({
    champion: numberOf(wins.at(-1)?.team ?? ''),
    wins: wins.map((win) => ({
      roundNumber: win.game.roundNumber,
      line: numberOf(win.team),
      points: pointsFor(win),
    })),
  }));
  const champions = [...(winnersOf.get(finalOf(format)) ?? [])].map(numberOf);
  return { endings, meetings, champions };
}

/**
 * Gives the most that a packed bracket can score in the end. Its open picks cannot simply be added
 * up if reseeding may put two of them against each other, or if a bonus depends on who is beaten.
 * It runs for every entry on every new leaderboard, so it works in numbers and makes no objects.
 */
export function mostPointsOfPacked(bracket: Bracket, results: Calls) {
  const { endings, meetings, champions } = whatCanHappen(bracket, results);

  const size = bracket.lines.length + 1;

  // For each line, this is the most from the games that it has come through and all that fed them.
  const best = new Int32Array(size);
  const pickedInRound = new Uint8Array(size * (bracket.format.rounds.length + 1));

  function bestAmong(lines: number[]) {
    let most = 0;
    for (const line of lines) most = Math.max(most, best[line] ?? 0);
    return most;
  }

  /** A pick goes by its round, since reseeding can send its team to another game. */
  function playReseededRegions(packed: Uint8Array) {
    pickedInRound.fill(0);
    bracket.games.forEach(({ roundNumber }, place) => {
      pickedInRound[roundNumber * size + lineIn(packed[place] ?? 0, bracket)] = 1;
    });
    for (const { champion, wins } of endings) {
      let earned = 0;
      for (const { roundNumber, line, points } of wins)
        if (pickedInRound[roundNumber * size + line]) earned += points;
      best[champion] = Math.max(earned, best[champion] ?? 0);
    }
  }

  function play(meeting: (typeof meetings)[number], pick: number) {
    const { top, bottom, victims, lengthPoints, realLength } = meeting;
    const picked = lineIn(pick, bracket);
    const length = lengthIn(pick, bracket);
    const rightLength = length > 0 && length === (realLength || length);
    const beforeGame = (best[picked] ?? 0) + (rightLength ? lengthPoints : 0);

    let ifRight = 0;
    for (const { loser, points } of victims[picked] ?? [])
      ifRight = Math.max(ifRight, beforeGame + (best[loser] ?? 0) + points);

    // A team that was not picked earns nothing here, whoever it beats. No later game reads a loser.
    const bestOfTop = bestAmong(top);
    const bestOfBottom = bestAmong(bottom);
    for (const line of top) best[line] = (best[line] ?? 0) + bestOfBottom;
    for (const line of bottom) best[line] = (best[line] ?? 0) + bestOfTop;
    if (ifRight > 0) best[picked] = ifRight;
  }

  return (packed: Uint8Array) => {
    best.fill(0);
    if (endings.length > 0) playReseededRegions(packed);
    for (const meeting of meetings) play(meeting, packed[meeting.place] ?? 0);
    return POINT * bestAmong(champions);
  };
}

export function mostPoints(bracket: Bracket, results: Calls) {
  const [pack, mostOf] = [packCalls(bracket), mostPointsOfPacked(bracket, results)];
  return (calls: Calls) => mostOf(pack(calls));
}
