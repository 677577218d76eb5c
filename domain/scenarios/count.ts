import { findReach } from './reach.ts';
import type { Ending, GamesLeft } from './games-left.ts';

/**
 * Every way that the games can end is a path down one binary tree. Node 1 is its root, the nodes
 * below node `n` are `2n` and `2n + 1`, and each of the last `outcomes` nodes is one whole outcome.
 */
export interface Scenarios {
  games: { key: string; name: string }[];
  outcomes: number;
  endings: Ending[];
  /** This gives the index in `endings` of what happens at each node. */
  endingAt: Uint16Array;
  /** This is the top score in each outcome. */
  best: Int32Array;
  /** Entries with the same score and stakes are counted once, as one group. */
  groupOf: Map<string, number>;
  scores: Int32Array;
  /** This gives each group's stake on a pick. */
  stakes: Map<string, Int32Array>;
  firstIn: Int32Array;
}

type Pause = () => Promise<void>;
type Scored = { id: string; score: number };

async function growTree({ games }: GamesLeft, pause: Pause) {
  const endingAt = new Uint16Array(2 ** (games.length + 1));
  const [endings, indexOf] = [[] as Ending[], new Map<string, number>()];

  async function grow(node: number, earlier: Ending[]) {
    const depth = earlier.length;
    for (const [branch, ending] of (games[depth]?.endings(earlier) ?? []).entries()) {
      const identity = `${depth} ${ending.side} ${ending.worth}`;
      if (!indexOf.has(identity)) indexOf.set(identity, endings.push(ending) - 1);
      endingAt[2 * node + branch] = indexOf.get(identity) ?? 0;
      if (depth + 1 < games.length) await grow(2 * node + branch, [...earlier, ending]);
    }
    if (depth === 8) await pause();
  }
  await grow(1, []);
  return { endingAt, endings };
}

async function groupEntries(entries: readonly Scored[], left: GamesLeft, pause: Pause) {
  const sheets = new Map(entries.map(({ id, score }) => [id, `${score}`]));
  for (const [at, { entryIds }] of left.stakes.entries()) {
    for (const id of entryIds) sheets.set(id, `${sheets.get(id)} ${at}`);
    await pause();
  }
  const [groups, groupOf, scores] = [
    new Map<string, number>(),
    new Map<string, number>(),
    [] as number[],
  ];
  for (const { id, score } of entries) {
    const sheet = sheets.get(id) ?? '';
    if (!groups.has(sheet)) groups.set(sheet, scores.push(score) - 1);
    groupOf.set(id, groups.get(sheet) ?? 0);
  }
  const stakes = new Map<string, Int32Array>();
  for (const { pick, points, entryIds } of left.stakes) {
    const onPick = stakes.get(pick) ?? new Int32Array(scores.length);
    for (const id of entryIds) onPick[groupOf.get(id) ?? -1] = points;
    stakes.set(pick, onPick);
    await pause();
  }
  return { groupOf, scores: Int32Array.from(scores), stakes };
}

type Level = Record<'groups' | 'totals' | 'ahead', Int32Array>;

/** Adds one ending to the scores of the first `count` groups, and returns the best of them. */
function addEnding(
  { groups, totals }: Level,
  { totals: sums }: Level,
  count: number,
  stake: Int32Array,
  worth: number,
) {
  let lead = 0;
  for (let at = 0; at < count; at++) {
    const total = (totals[at] ?? 0) + (stake[groups[at] ?? 0] ?? 0) * worth;
    sums[at] = total;
    if (total > lead) lead = total;
  }
  return lead;
}

/** Keeps the groups that can still reach the lead, and returns how many they are. */
function keepContenders(from: Level, to: Level, count: number, lead: number, gone: Int32Array) {
  const [{ groups: before, ahead: aheadBefore }, { groups, totals, ahead }] = [from, to];
  let kept = 0;
  for (let at = 0; at < count; at++) {
    const group = before[at] ?? 0;
    const total = totals[at] ?? 0;
    const more = (aheadBefore[at] ?? 0) - (gone[group] ?? 0);
    // Writing first and counting after is far quicker than a branch that cannot be foreseen.
    groups[kept] = group;
    ahead[kept] = more;
    totals[kept] = total;
    kept += Number(total + more >= lead);
  }
  return kept;
}

/** Counts the outcomes in which each entry has the top score, alone or tied. */
export async function countScenarios(
  entries: readonly Scored[],
  left: GamesLeft,
  pause: Pause = async () => {},
): Promise<Scenarios> {
  const { endingAt, endings } = await growTree(left, pause);
  const { groupOf, scores, stakes } = await groupEntries(entries, left, pause);
  const [size, last] = [scores.length, left.games.length];
  const reach = await findReach({ endingAt, endings, stakes }, size, pause);
  const [outcomes, nothing] = [2 ** last, new Int32Array(size)];
  const [best, firstIn] = [new Int32Array(outcomes), new Int32Array(size)];
  // Each depth lists the groups that can still finish first there, with their scores so far and the
  // most that they can add.
  const newLevel = () => ({
    groups: new Int32Array(size),
    totals: new Int32Array(size),
    ahead: new Int32Array(size),
  });
  const levels = Array.from({ length: last + 1 }, newLevel);
  const start = { groups: Int32Array.from(scores.keys()), totals: scores, ahead: reach.atStart };

  /** Plays one node, drops the groups that can no longer catch its leader, and counts the rest. */
  function play(node: number, depth: number, count: number) {
    const [from, to] = [levels[depth - 1] ?? start, levels[depth] ?? start];
    const ending = depth > 0 ? endings[endingAt[node] ?? 0] : undefined;
    const [stake, worth] = [stakes.get(ending?.pick ?? '') ?? nothing, ending?.worth ?? 0];
    const lead = addEnding(from, to, count, stake, worth);
    const kept = keepContenders(from, to, count, lead, reach.goneAt(node));
    if (depth < last) return kept;
    best[node - outcomes] = lead;
    for (const group of to.groups.subarray(0, kept)) firstIn[group] = (firstIn[group] ?? 0) + 1;
    return kept;
  }

  const waiting = [{ node: 1, depth: 0, count: size }];
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const { node, depth } = next;
    const count = play(node, depth, next.count);
    if (depth < last)
      waiting.push(
        { node: 2 * node, depth: depth + 1, count },
        { node: 2 * node + 1, depth: depth + 1, count },
      );
    if (node % 16 === 0) await pause();
  }

  const games = left.games.map(({ key, name }) => ({ key, name }));
  return { games, outcomes, endings, endingAt, best, groupOf, scores, stakes, firstIn };
}
