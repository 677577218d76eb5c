import type { Scenarios } from './count.ts';
import type { Ending } from './games-left.ts';

export interface WhatIfGame {
  key: string;
  name: string;
  depth: number;
  sides: Ending[];
  supposed: Ending | undefined;
}

const endingOf = ({ endings, endingAt }: Scenarios, node: number) => endings[endingAt[node] ?? 0];

/**
 * Narrows the outcomes to those with these winners, by game. It lists each game whose two sides are
 * then known, and ignores a winner for any other, such as one that a real result has since ruled out.
 */
export function suppose(scenarios: Scenarios, winners: ReadonlyMap<string, string>) {
  let nodes = [1];
  const games: WhatIfGame[] = [];
  for (const [depth, { key, name }] of scenarios.games.entries()) {
    const below: number[] = [];
    for (const node of nodes) below.push(2 * node, 2 * node + 1);
    const indexes = new Set(below.map((node) => scenarios.endingAt[node] ?? 0));
    const sides = [...indexes].flatMap((index) => scenarios.endings[index] ?? []);
    const known = sides.length === 2;
    const supposed = known ? sides.find(({ side }) => side === winners.get(key)) : undefined;
    if (known) games.push({ key, name, depth, sides, supposed });
    nodes = supposed ? below.filter((node) => endingOf(scenarios, node) === supposed) : below;
  }
  return { games, leaves: nodes };
}

export type WhatIf = ReturnType<typeof suppose>;

const earned = ({ stakes }: Scenarios, group: number, ending: Ending | undefined) =>
  ending ? (stakes.get(ending.pick)?.[group] ?? 0) * ending.worth : 0;

/** Gives an entry's score once the supposed winners have won. */
export function scoreIf(scenarios: Scenarios, { games }: WhatIf, entryId: string) {
  const group = scenarios.groupOf.get(entryId) ?? 0;
  let score = scenarios.scores[group] ?? 0;
  for (const { supposed } of games) score += earned(scenarios, group, supposed);
  return score;
}

/** Lists the outcomes, of those that are left, in which an entry finishes first. */
export function winningLeaves(scenarios: Scenarios, { leaves }: WhatIf, entryId: string) {
  const { endings, endingAt, best, outcomes, firstIn, scores } = scenarios;
  const group = scenarios.groupOf.get(entryId) ?? 0;
  if (!firstIn[group]) return [];
  const gains = endings.map((ending) => earned(scenarios, group, ending));
  const totals = new Int32Array(2 * outcomes).fill(scores[group] ?? 0, 0, 2);
  for (let node = 2; node < totals.length; node++)
    totals[node] = (totals[node >> 1] ?? 0) + (gains[endingAt[node] ?? 0] ?? 0);
  return leaves.filter((leaf) => totals[leaf] === best[leaf - outcomes]);
}

/** Counts those of these outcomes in which one side wins its game. */
export function countWith(
  scenarios: Scenarios,
  leaves: readonly number[],
  game: WhatIfGame,
  side: Ending,
) {
  const shift = scenarios.games.length - game.depth - 1;
  return leaves.reduce(
    (count, leaf) => count + Number(endingOf(scenarios, leaf >> shift) === side),
    0,
  );
}
