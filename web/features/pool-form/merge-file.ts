import { likelyGames } from '#domain/files/schedule/likely-games.ts';
import { coverageOf, withMatchKeys, matchGames } from '#domain/files/schedule/match-games.ts';
import { typeOf } from '#domain/pool-types/registry.ts';
import { matchdaySpelling } from '#domain/pools/matchdays.ts';
import { roundNamed } from '#domain/pools/rounds.ts';
import { weekNumber } from '#domain/pools/weeks.ts';
import type { FileGame } from '#domain/protocol/files.ts';
import { DAY, HOUR } from '#domain/time/display.ts';
import { toLocalText } from '#domain/time/instants.ts';
import type { GameGuard } from './edit-guard.ts';
import { hasNumberedWeeks, instantOf, type GameValues, type PoolValues } from './values.ts';

export type Form = Pick<PoolValues, 'poolType' | 'week' | 'lastWeek' | 'games' | 'rounds'>;

/** A game that moves further than this has left its week. */
const WITHIN_A_WEEK = 4 * DAY;

const matchable = (form: Form) =>
  form.games.map((game) => ({
    ...game,
    week: game.numberedWeek ?? game.week,
    gameTime: instantOf(game.gameTime),
    game,
  }));

/** A row of the file is `turned` if it is a game of the form with home and away swapped. */
type MatchKind = 'same' | 'turned' | 'likely';

function compare(form: Form, file: readonly FileGame[]) {
  const [held, { league }, covers] = [matchable(form), typeOf(form), coverageOf(file)];
  const matches = new Map<FileGame, { held: GameValues; kind: MatchKind }>();
  const sure = matchGames(held, file, league);
  for (const [{ game, week }, { found, reversed, sameDay }] of sure) {
    // The same teams on another day, in a round with another name, may be meeting in a cup.
    const otherRound =
      !sameDay &&
      weekNumber(found.week) === null &&
      found.weekStated &&
      found.week !== week &&
      roundNamed(form, found.week)?.name !== week;
    matches.set(found, { held: game, kind: reversed ? 'turned' : otherRound ? 'likely' : 'same' });
  }
  const left = held.filter((game) => !sure.has(game));
  const likely = likelyGames(
    left,
    file.filter((row) => !matches.has(row)),
    covers,
    league,
  );
  for (const [{ game }, found] of likely) matches.set(found, { held: game, kind: 'likely' });
  // Games on days that the file covers come first, since their absence is the surprising one.
  const lacking = left
    .filter((game) => !likely.has(game))
    .toSorted((a, b) => Number(covers(b)) - Number(covers(a)));
  return { matches, lacking: lacking.map(({ game }) => game) };
}

/** This maps each row of the file to the form's game that it is, or likely is. */
export const pairWithFile = (form: Form, file: readonly FileGame[]) =>
  new Map([...compare(form, file).matches].map(([found, { held }]) => [found, held]));

/** A type without numbered weeks has one label, but a soccer season needs its matchdays apart. */
function weekIn(form: Form, { week }: FileGame) {
  const type = typeOf(form);
  if (form.rounds.length > 0) return { week: roundNamed(form, week)?.name ?? week };
  if (!type.gameWeek) return { week };
  const numberedWeek = weekNumber(week) === null ? undefined : week;
  if (!type.hasMatchdays) return { week: type.gameWeek, numberedWeek };
  const spell = matchdaySpelling(type, form.games, []);
  return { week: spell(week), numberedWeek };
}

function timesOf({ gameTime, timeConfirmed }: FileGame) {
  const kickoff = toLocalText(gameTime);
  // Without a time, picks must close before the earliest that the game could start.
  const pickDeadline = timeConfirmed ? kickoff : `${kickoff.slice(0, 10)}T00:00`;
  return { gameTime: kickoff, pickDeadline, timeConfirmed };
}

/** The game keeps its id and teams, since picks depend on those. */
function moved(form: Form, held: GameValues, found: FileGame): GameValues | undefined {
  const times = timesOf(found);
  const length = found.timeConfirmed ? undefined : 'yyyy-mm-dd'.length;
  if (held.gameTime.slice(0, length) === times.gameTime.slice(0, length)) return undefined;

  const [was, now] = [instantOf(held.gameTime).getTime(), Date.parse(found.gameTime)];
  const lead = was - instantOf(held.pickDeadline).getTime();
  const leftWeek = Math.abs(now - was) > WITHIN_A_WEEK;
  if (held.timeConfirmed && found.timeConfirmed && lead >= 0) {
    // A deadline just before the kickoff follows it. One that was set for the week stays.
    if (lead <= HOUR) times.pickDeadline = toLocalText(new Date(now - lead));
    else if (!leftWeek && held.pickDeadline < times.gameTime)
      times.pickDeadline = held.pickDeadline;
  }
  const renumbered = leftWeek && found.weekStated && hasNumberedWeeks(form);
  return { ...held, ...times, week: renumbered ? found.week : held.week };
}

function freeId(wanted: string, taken: Set<string>) {
  let id = wanted;
  for (let count = 2; taken.has(id); count++) id = `${wanted.slice(0, 94)}_${count}`;
  taken.add(id);
  return id;
}

/** A line belongs to the home team, so its sign flips when home and away are swapped. */
function corrected(form: Form, held: GameValues, found: FileGame): GameValues {
  const { awayTeam, homeTeam } = found;
  const [was, now] = [
    withMatchKeys(held, typeOf(form).league),
    withMatchKeys(found, typeOf(form).league),
  ];
  const turned = was.home === now.away || was.away === now.home;
  const spread = turned && held.spread ? -held.spread : held.spread;
  return { ...(moved(form, held, found) ?? held), awayTeam, homeTeam, spread };
}

export type MatchDecision = 'correct' | 'keep' | 'add';

/**
 * This lays the chosen games of a file over the form's, and never removes a game. A row that may be
 * a game of the form does nothing until `decisions` has an answer under its `gameId`.
 */
export function mergeFile(
  form: Form,
  chosen: FileGame[],
  all: FileGame[],
  whyNot: GameGuard,
  decisions: ReadonlyMap<string, string> = new Map(),
) {
  const { matches, lacking } = compare(form, all);
  const taken = new Set(form.games.map(({ gameId }) => gameId));
  const added: GameValues[] = [];
  const updated = new Map<GameValues, GameValues>();
  const refused: { game: FileGame; reason: string }[] = [];
  const likely: { found: FileGame; held: GameValues; mayBeNew: boolean }[] = [];
  let [unchanged, undecided] = [0, 0];

  const fresh = (found: FileGame): GameValues => ({
    gameId: freeId(found.gameId, taken),
    awayTeam: found.awayTeam,
    homeTeam: found.homeTeam,
    title: found.title ?? null,
    neutralSite: found.neutralSite ?? typeOf(form).neutralSites ?? false,
    homeFirst: found.homeFirst ?? false,
    ...timesOf(found),
    ...weekIn(form, found),
    isTiebreaker: false,
    spread: null,
  });

  function take(found: FileGame, next: GameValues | undefined, held?: GameValues) {
    const reason = next && whyNot(next, held);
    if (reason) refused.push({ game: found, reason });
    else if (!next) unchanged++;
    else if (held) updated.set(held, next);
    else added.push(next);
  }

  function takeLikely(found: FileGame, held: GameValues, mayBeNew: boolean) {
    const correction = corrected(form, held, found);
    const addition = mayBeNew ? fresh(found) : undefined;
    // There is nothing to ask about a game that can be neither corrected nor added.
    if (whyNot(correction, held) && (!addition || whyNot(addition)))
      return take(found, correction, held);
    likely.push({ found, held, mayBeNew });
    const decision = decisions.get(found.gameId) as MatchDecision | undefined;
    if (decision === 'correct') take(found, correction, held);
    else if (decision === 'keep') unchanged++;
    else if (decision === 'add' && addition) take(found, addition);
    else undecided++;
  }

  for (const found of chosen) {
    const { held, kind } = matches.get(found) ?? {};
    if (found.status === 'postponed' || found.status === 'cancelled')
      refused.push({ game: found, reason: `The file says that it is ${found.status}` });
    else if (!held && form.rounds.length > 0 && !roundNamed(form, found.week))
      refused.push({ game: found, reason: "It is not in one of the pool's rounds" });
    else if (!held) take(found, fresh(found));
    else if (kind === 'same') take(found, moved(form, held, found), held);
    else takeLikely(found, held, kind === 'likely');
  }
  const games = [...form.games.map((game) => updated.get(game) ?? game), ...added];
  return { games, added, updated, refused, unchanged, likely, undecided, lacking };
}
