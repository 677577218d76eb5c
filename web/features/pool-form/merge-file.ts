import { matchGames } from '#domain/files/schedule/match-games.ts';
import { leagueOfType } from '#domain/files/schedule/team-names.ts';
import { typeOf } from '#domain/pool-types/registry.ts';
import { weekNumber } from '#domain/pools/weeks.ts';
import type { FileGame } from '#domain/protocol/files.ts';
import { DAY, HOUR } from '#domain/time/display.ts';
import { toLocalText } from '#domain/time/instants.ts';
import type { Guard } from './edit-guard.ts';
import { instantOf, type GameValues, type PoolValues } from './values.ts';

export type Form = Pick<PoolValues, 'poolType' | 'week' | 'lastWeek' | 'games'>;

/** A game that moves further than this has left its week. */
const WITHIN_A_WEEK = 4 * DAY;

/** For each of the file's games that the form has, the form's, wherever that came from. */
export function pairWithFile(form: Form, file: readonly FileGame[]) {
  const held = form.games.map((game) => ({
    ...game,
    week: game.numberedWeek ?? game.week,
    gameTime: instantOf(game.gameTime),
    game,
  }));
  const pairs = matchGames(held, file, typeOf(form).league);
  return new Map([...pairs].map(([{ game }, { found }]) => [found, game]));
}

/** A type without numbered weeks has one label, but a soccer season needs its matchdays apart. */
function weekIn(form: Form, { week }: FileGame) {
  const { gameWeek } = typeOf(form);
  if (!gameWeek) return { week };
  const number = weekNumber(week);
  const numberedWeek = number === null ? undefined : week;
  if (leagueOfType(form.poolType) !== 'soccer') return { week: gameWeek, numberedWeek };
  return { week: number === null ? week : `${gameWeek} ${number}`, numberedWeek };
}

function timesOf({ gameTime, timeConfirmed }: FileGame) {
  const kickoff = toLocalText(gameTime);
  // Without a time, picks must close before the earliest that the game could start.
  const pickDeadline = timeConfirmed ? kickoff : `${kickoff.slice(0, 10)}T00:00`;
  return { gameTime: kickoff, pickDeadline, timeConfirmed };
}

/** Its id and teams stay as they are, since picks hang on those. */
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
  const renumbered = leftWeek && found.weekStated && !typeOf(form).gameWeek;
  return { ...held, ...times, week: renumbered ? found.week : held.week };
}

function freeId(wanted: string, taken: Set<string>) {
  let id = wanted;
  for (let count = 2; taken.has(id); count++) id = `${wanted.slice(0, 94)}_${count}`;
  taken.add(id);
  return id;
}

/** Lays the chosen games of a file over the form's. No game is ever removed. */
export function mergeFile(form: Form, chosen: FileGame[], all: FileGame[], whyNot: Guard) {
  const pairs = pairWithFile(form, all);
  const taken = new Set(form.games.map(({ gameId }) => gameId));
  const added: GameValues[] = [];
  const updated = new Map<GameValues, GameValues>();
  const refused: { game: FileGame; reason: string }[] = [];

  const fresh = (found: FileGame): GameValues => ({
    gameId: freeId(found.gameId, taken),
    awayTeam: found.awayTeam,
    homeTeam: found.homeTeam,
    ...timesOf(found),
    ...weekIn(form, found),
    isTiebreaker: false,
    spread: null,
  });

  for (const found of chosen) {
    const held = pairs.get(found);
    const next = held ? moved(form, held, found) : fresh(found);
    const off = found.status === 'postponed' || found.status === 'cancelled';
    const reason = off ? `The file says that it is ${found.status}` : next && whyNot(next, held);
    if (reason) refused.push({ game: found, reason });
    else if (next && held) updated.set(held, next);
    else if (next) added.push(next);
  }
  return {
    games: [...form.games.map((game) => updated.get(game) ?? game), ...added],
    added,
    updated,
    refused,
    unchanged: chosen.length - added.length - updated.size - refused.length,
  };
}
