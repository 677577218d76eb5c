import { groupBy } from '../collections.ts';
import type { ScheduledGame } from '../pools/schedule.ts';
import { weekName } from '../pools/weeks.ts';
import { HOUR } from '../time/display.ts';
import { inNewYork, parseInstant } from '../time/instants.ts';
import season2025 from './nfl-seasons/2025.ts';
import season2026 from './nfl-seasons/2026.ts';
import { findTeam } from './teams.ts';

/**
 * Under each `Week n`, a line is a kickoff in New York time and its games, as `AWAY@HOME`.
 * A `?` marks a placeholder: the league may yet move those games, as far forward as Saturday.
 */
const SEASONS = new Map([
  [2025, season2025],
  [2026, season2026],
]);

export const NFL_SEASONS = [...SEASONS.keys()];

type BundledGame = Omit<ScheduledGame, 'isTiebreaker' | 'spread' | 'fixtureId'>;

function teamName(code = '') {
  const team = findTeam('nfl', code);
  if (!team) throw new Error(`The bundled schedule names an unknown team: ${code}`);
  return team.name;
}

function saturdayNoonBefore(kickoff: Date) {
  const local = inNewYork(kickoff);
  const saturday = local.subtract({ days: (local.dayOfWeek + 1) % 7 });
  return new Date(saturday.withPlainTime('12:00').epochMilliseconds);
}

function readLine(line: string) {
  const [time = '', ...matchups] = line.split(' ');
  const parsed = parseInstant(time.replace('?', ''));
  if (!('instant' in parsed)) throw new Error(`The bundled schedule has a bad time: ${time}`);
  const gameTime = parsed.instant;
  const timeConfirmed = !time.endsWith('?');
  const pickDeadline = timeConfirmed
    ? new Date(gameTime.getTime() - HOUR)
    : saturdayNoonBefore(gameTime);
  return matchups.map((matchup) => {
    const [away, home] = matchup.split('@');
    return {
      awayTeam: teamName(away),
      homeTeam: teamName(home),
      gameTime,
      pickDeadline,
      timeConfirmed,
    };
  });
}

const read = new Map<number, BundledGame[]>();

export function nflSeason(season: number): BundledGame[] {
  const known = read.get(season);
  if (known) return known;
  const weeks = (SEASONS.get(season) ?? '').split(/^Week \d+$/m).slice(1);
  const games = weeks.flatMap((text, index) =>
    text
      .trim()
      .split('\n')
      .flatMap(readLine)
      .map((game, at) => ({
        ...game,
        gameId: `week${index + 1}_game${at + 1}`,
        week: weekName(index + 1),
      })),
  );
  read.set(season, games);
  return games;
}

/** A week is open while none of its games has locked. */
export const openWeeks = (games: readonly BundledGame[], now: Date) =>
  [...groupBy(games, ({ week }) => week)].flatMap(([week, inWeek]) =>
    inWeek.every(({ pickDeadline }) => pickDeadline > now) ? week : [],
  );

/** Finds the season in progress or about to start, or the newest once all are over. */
export const currentNflSeason = (now: Date) =>
  NFL_SEASONS.find((season) => openWeeks(nflSeason(season), now).length > 0) ??
  Math.max(...NFL_SEASONS);
