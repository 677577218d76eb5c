import { foldHeading, isNumber, list } from '../cells.ts';
import type { Layout, Meaning } from '../columns.ts';
import { readClock, readDate, readWeekday } from './date-text.ts';
import { readMatchup } from './matchup-text.ts';
import { MAX_CELL } from './source.ts';
import { findZone } from './zones.ts';

const HOME = list('home, home/neutral, host, local, heim, gastgeber, equipo local');
const AWAY = list(
  'away, visitor, visitor/neutral, visitors, visiting, vis, road, guest, gast, auswärts, visitante, equipo visitante',
);
// These do not say who is at home. The first is, unless an `@` stands between them.
const FIRST = list('team 1, team a');
const SECOND = list('team 2, team b, opponent, opp');
const WINNER = list('winner, winner/tie, winning, sieger, ganador');
const LOSER = list('loser, loser/tie, losing');
const POINTS = list('score, points, pts, goals, runs, tore, goles');

const teams = (sides: string[]) =>
  sides.flatMap((side) =>
    list(', team, team name, name, side, tm, mannschaft').map((word) => side + word),
  );

const scores = (sides: string[]) =>
  sides.flatMap((side) =>
    POINTS.flatMap((word) => [side + word, `${side} team ${word}`, word + side]),
  );

/** football-data's headings for the goals after 90 minutes. */
export const REGULATION = ['fthg', 'hg'];

/** Between two teams, it says that the first is the visitor. */
export const VISITS = /^(?:@|at|a|away)$/i;
const HOSTS = /^(?:vs?\.?|h|home|n|neutral)$/i;

const isWhen = (cell: string) => readDate(cell) !== undefined || readClock(cell) !== undefined;

const team = (label: string, ...headings: string[][]) =>
  ({ label, headings, fits: (cell: string) => /\p{L}/u.test(cell), ifRivals: 'first' }) as const;

const points = (label: string, ...headings: string[][]) =>
  ({ label, headings, fits: isNumber, ifRivals: 'neither' }) as const;

const plain = (label: string, headings: string) => ({ label, headings: [list(headings)] });

const MEANINGS = {
  weekday: {
    ...plain('Day of the week', 'day, weekday, tag, wochentag, día, dia'),
    fits: (cell) => readWeekday(cell) !== undefined,
    onlyIfFits: true,
  },
  date: {
    label: 'Date',
    headings: [
      ['zoned date'],
      list('date, game date, match date, gameday, start date, kickoff date, datum, fecha'),
      list('date time, date and time, when, day, termin, tag, día'),
    ],
    fits: (cell) => readDate(cell) !== undefined,
    unheaded: true,
    ifRivals: 'first',
  },
  time: {
    label: 'Time',
    headings: [
      ['zoned time'],
      list(
        'time, game time, kickoff, kickoff time, start time, start, starts, starts at, ko, match time, tip off, first pitch, uhrzeit, zeit, anstoß, anpfiff, hora, horario',
      ),
      ['local time'],
    ],
    fits: isWhen,
    unheaded: true,
    ifRivals: 'first',
  },
  home: team('Home team', teams(HOME), [...teams(FIRST), 'team']),
  away: team('Away team', teams(AWAY), teams(SECOND)),
  winner: { label: 'Winner', headings: [teams(WINNER), ['ftr', 'won by']] },
  loser: { label: 'Loser', headings: [teams(LOSER)] },
  at: {
    ...plain('@ between the teams', 'at, site, h/a, home/away'),
    fits: (cell) => VISITS.test(cell) || HOSTS.test(cell),
    onlyIfFits: true,
    unheaded: true,
  },
  matchup: {
    label: 'Both teams',
    headings: [
      list('matchup, match, fixture, game, teams, spiel, begegnung, paarung, partido'),
      list('event, subject, summary, title'),
    ],
    fits: (cell) => readMatchup(cell.slice(0, MAX_CELL)) !== undefined,
    unless: ['away', 'loser'] as const,
    ifRivals: 'first',
  },
  homeScore: points('Home score', REGULATION, scores(HOME), [...scores(FIRST), 'score 1']),
  awayScore: points('Away score', ['ftag', 'ag'], scores(AWAY), [...scores(SECOND), 'score 2']),
  winnerScore: points("Winner's score", [...scores(WINNER), 'pts w', 'w pts']),
  loserScore: points("Loser's score", [...scores(LOSER), 'pts l', 'l pts']),
  score: {
    ...plain(
      'Both scores',
      'score, final score, result, final, ft, full time, ergebnis, endstand, resultado, marcador',
    ),
    fits: (cell) => /\d ?[-–—−:] ?\d/.test(cell),
    // Where each team's score has a column, a "Result" column holds a margin or a letter.
    unless: ['awayScore', 'loserScore'] as const,
    ifRivals: 'neither',
  },
  week: plain(
    'Week',
    'week, wk, week number, week no, game week, gw, matchweek, matchday, round number, round, spieltag, runde, jornada',
  ),
  stage: plain('Part of the season', 'game type, season type, stage, phase, fase'),
  zone: plain('Time zone', 'time zone, zone, tz'),
  status: plain('Status', 'status, game status, match status, completed, estado'),
  extraTime: plain('Extra time', 'extra time, aet, penalties, pens, shootout'),
  note: plain('Notes', 'notes, note, comments, comment, remarks'),
  // Not "Match Number", which is given out again when kickoffs move.
  id: plain('Game id', 'game id, match id, event id, fixture id, uid, id'),
} satisfies Record<string, Meaning>;

export type Column = keyof typeof MEANINGS;

const WHEN = '.*(?:date|time|start|kick.?off|ko|zeit|hora)';

/** Takes `Start (ET)`, `UK time` or `date_utc` apart. */
export function splitZone(cell: string): { name: string; zone?: string | undefined } {
  const heading = cell.normalize('NFKC');
  const [, before = '', after = ''] = /^(\w+) (time|kick.?off)$/i.exec(heading) ?? [];
  if (findZone(before)) return { name: after, zone: findZone(before) };
  const match =
    new RegExp(`^(${WHEN}) ?[([]([^()]+)[)\\]]$`, 'i').exec(heading) ??
    new RegExp(`^(${WHEN})[ _-]?([a-z]{2,8})$`, 'i').exec(heading);
  const [, name = heading, remark = ''] = match ?? [];
  const zone = findZone(remark);
  if (zone) return { name, zone };
  if (/^local/i.test(remark) && !/date/i.test(name)) return { name: 'local time' };
  return { name: /[)\]]$/.test(heading) ? name : heading };
}

const isIn = (names: readonly string[]) => {
  const folded = new Set(names.map(foldHeading));
  return (heading = '') => folded.has(foldHeading(heading));
};

const [isDate, isTime] = [isIn(MEANINGS.date.headings.flat()), isIn(MEANINGS.time.headings.flat())];
const isPoints = isIn([...POINTS, 'g', 'r']);
const isLoser = isIn(teams(LOSER));

const SCORE_BESIDE = Object.entries({
  'home score': teams(HOME),
  'away score': teams(AWAY),
  'score 1': [...teams(FIRST), 'team'],
  'score 2': teams(SECOND),
  'pts w': teams(WINNER),
  'pts l': teams(LOSER),
}).map(([heading, names]) => ({ heading, isSide: isIn(names) }));

const scoreBeside = (name = '') => SCORE_BESIDE.find(({ isSide }) => isSide(name))?.heading;

/** A column that states its zone is surer than one that does not. */
function zoned(cell: string) {
  const { name, zone } = splitZone(cell);
  if (zone && isTime(name)) return 'zoned time';
  return zone && isDate(name) ? 'zoned date' : name;
}

/** Gives each of two columns called `PTS`, `G` or `R` to the team beside it. */
function reword(cells: string[]): string[] {
  const names = cells.map((cell, at) => (!cell && isLoser(cells[at + 1]) ? 'at' : zoned(cell)));
  const places = (test: (name: string, at: number) => unknown) =>
    names.flatMap((name, at) => (test(name, at) ? at : []));
  // A second column of one name comes back from some programs as `PTS.1`.
  const all = places((name) => isPoints(name.replace(/[._]\d$/, '')));
  const sides = places(scoreBeside).slice(0, 2);
  const near = all.filter((at) => sides.some((side) => Math.abs(at - side) <= 2));
  const pair = near.length === 2 ? near : near.filter((at) => sides.includes(at - 1));
  const beside = pair.every((at, index) => Math.abs(at - (sides[index] ?? Infinity)) <= 2);
  const distinct = new Set(sides.map((at) => scoreBeside(names[at]))).size === 2;
  if (pair.length !== 2 || !beside || !distinct) return names;
  return names.map((name, at) => scoreBeside(names[sides[pair.indexOf(at)] ?? -1]) ?? name);
}

export const SCHEDULE: Layout<Column> = {
  meanings: MEANINGS,
  needs: 'a date, a home team and an away team',
  suffices: (has) =>
    (has('date') || has('time')) &&
    ((has('home') && has('away')) || (has('winner') && has('loser')) || has('matchup')),
  reword,
};
