import { foldHeading, commaList } from '../cells.ts';
import { numberColumn, type Layout, type ColumnMeaning } from '../columns.ts';
import { readClock, readDate, readWeekday } from './date-text.ts';
import { readMatchup } from './matchup-text.ts';
import { MAX_CELL } from './source.ts';
import { findZone } from './zones.ts';

const HOME = commaList('home, home/neutral, host, local, heim, gastgeber, equipo local');
const AWAY = commaList(
  'away, visitor, visitor/neutral, visitors, visiting, vis, road, guest, gast, auswärts, visitante, equipo visitante',
);
// These headings do not say who is at home. The first team is, unless an `@` stands between them.
const FIRST = commaList('team 1, team a');
const SECOND = commaList('team 2, team b, opponent, opp');
const WINNER = commaList('winner, winner/tie, winning, sieger, ganador');
const LOSER = commaList('loser, loser/tie, losing');
const POINTS = commaList('score, points, pts, goals, runs, tore, goles');

const teams = (sides: string[]) =>
  sides.flatMap((side) =>
    commaList(', team, team name, name, side, tm, mannschaft').map((word) => side + word),
  );

const scores = (sides: string[]) =>
  sides.flatMap((side) =>
    POINTS.flatMap((word) => [side + word, `${side} team ${word}`, word + side]),
  );

/** These are football-data's headings for the goals after 90 minutes. */
export const REGULATION = ['fthg', 'hg'];

/** Between two teams, these marks say that the first is the visitor. */
export const VISITS = /^(?:@|at|a|away)$/i;
const HOSTS = /^(?:vs?\.?|h|home|n|neutral)$/i;

const isWhen = (cell: string) => readDate(cell) !== undefined || readClock(cell) !== undefined;

const isName = (cell: string) => /\p{L}/u.test(cell) && !readClock(cell);

const team = (label: string, ...headings: string[][]) =>
  ({ label, headings, fits: isName, lastOnlyIf: isName, ifRivals: 'first' }) as const;

const plain = (label: string, headings: string) => ({ label, headings: [commaList(headings)] });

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
      commaList('date, game date, match date, gameday, start date, kickoff date, datum, fecha'),
      commaList('date time, date and time, when, day, termin, tag, día'),
    ],
    fits: (cell) => readDate(cell) !== undefined,
    byCells: 'unheaded',
    ifRivals: 'first',
  },
  time: {
    label: 'Time',
    headings: [
      ['zoned time'],
      commaList(
        'time, game time, kickoff, kickoff time, start time, start, starts, starts at, ko, match time, tip off, first pitch, uhrzeit, zeit, anstoß, anpfiff, hora, horario',
      ),
      ['bare zone', 'local time'],
    ],
    fits: isWhen,
    lastOnlyIf: isWhen,
    byCells: 'unheaded',
    ifRivals: 'first',
  },
  otherTime: {
    ...plain('Time in another zone', 'other zone, local time'),
    fits: isWhen,
    onlyIfFits: true,
  },
  home: team('Home team', teams(HOME), [...teams(FIRST), 'team', 'tm']),
  away: team('Away team', teams(AWAY), teams(SECOND)),
  winner: { label: 'Winner', headings: [teams(WINNER), ['ftr', 'won by']] },
  loser: { label: 'Loser', headings: [teams(LOSER)] },
  at: {
    ...plain('@ between the teams', 'at, site, venue, location, h/a, home/away'),
    fits: (cell) => VISITS.test(cell) || HOSTS.test(cell),
    onlyIfFits: true,
    byCells: 'unheaded',
  },
  matchup: {
    label: 'Both teams',
    headings: [
      commaList('matchup, match, fixture, game, teams, spiel, begegnung, paarung, partido'),
      commaList('event, subject, summary, title'),
    ],
    fits: (cell) => readMatchup(cell.slice(0, MAX_CELL)) !== undefined,
    unless: ['away', 'loser'] as const,
    ifRivals: 'first',
  },
  homeScore: numberColumn('Home score', REGULATION, scores(HOME), [...scores(FIRST), 'score 1']),
  awayScore: numberColumn('Away score', ['ftag', 'ag'], scores(AWAY), [
    ...scores(SECOND),
    'score 2',
  ]),
  winnerScore: numberColumn("Winner's score", [...scores(WINNER), 'pts w', 'w pts']),
  loserScore: numberColumn("Loser's score", [...scores(LOSER), 'pts l', 'l pts']),
  score: {
    ...plain(
      'Both scores',
      'score, final score, result, results, final, ft, full time, ergebnis, erg, endstand, resultado, marcador',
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
  title: plain('Bowl', 'bowl, bowl game, bowl name'),
  neutral: plain('Neutral site', 'neutral site, neutral, is neutral, neutral field'),
  note: plain('Notes', 'notes, note, comments, comment, remarks'),
  // "Match Number" is left out, because it is given out again when kickoffs move.
  id: plain('Game id', 'game id, match id, event id, fixture id, uid, id'),
} satisfies Record<string, ColumnMeaning>;

export type Column = keyof typeof MEANINGS;

const BARE_ZONE = /^(?:[ecmp][sd]?t|utc|gmt|bst|ces?t)$/i;
const WHEN = '.*(?:date|time|start|kick.?off|ko|zeit|hora)';

/** Takes `Start (ET)`, `UK time` or `date_utc` apart. */
export function splitZone(cell: string): { name: string; zone?: string | undefined } {
  const heading = cell.normalize('NFKC');
  if (BARE_ZONE.test(heading)) return { name: 'bare zone', zone: findZone(heading) };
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
  'score 1': [...teams(FIRST), 'team', 'tm'],
  'score 2': teams(SECOND),
  'pts w': teams(WINNER),
  'pts l': teams(LOSER),
}).map(([heading, names]) => ({ heading, isSide: isIn(names) }));

const scoreBeside = (name = '') => SCORE_BESIDE.find(({ isSide }) => isSide(name))?.heading;

/** A column that states its zone is surer than one that does not, and the first zone leads. */
function withZones(cells: string[]) {
  const split = cells.map(splitZone);
  const leading = split.find(({ name, zone }) => zone && isTime(name))?.zone;
  return split.map(({ name, zone }) => {
    if (!zone || name === 'bare zone') return name;
    if (isTime(name)) return zone === leading ? 'zoned time' : 'other zone';
    return isDate(name) ? 'zoned date' : name;
  });
}

const FOR_AND_AGAINST = commaList('r ra, gf ga, pf pa, tm opp');

/** Finds the two columns of points, in the order of the teams that they belong to. */
function pointsOf(names: string[], sides: number[]) {
  // A second column of one name comes back from some programs as `PTS.1`.
  const all = names.flatMap((name, at) => (isPoints(name.replace(/[._]\d$/, '')) ? at : []));
  const near = all.filter((at) => sides.some((side) => Math.abs(at - side) <= 2));
  const pair = near.length === 2 ? near : near.filter((at) => sides.includes(at - 1));
  if (pair.length === 2 && pair.every((at, side) => Math.abs(at - (sides[side] ?? 0)) <= 2))
    return pair;

  const second = names[sides[1] ?? -1] ?? '';
  if (isLoser(second) && all.length === 2) return all;
  // One team's season gives the points for it and then those against.
  const against = names.findLastIndex((name, at) =>
    FOR_AND_AGAINST.includes(`${names[at - 1]} ${name}`.toLowerCase()),
  );
  return /^opp/i.test(second) && against > 0 && !sides.includes(against)
    ? [against - 1, against]
    : [];
}

/** Gives each of two columns called `PTS`, `G` or `R` to its team. */
function reword(cells: string[]): string[] {
  const names = withZones(cells).map((name, at) => (!name && isLoser(cells[at + 1]) ? 'at' : name));
  // Baseball-Reference's time is how long the game took.
  if (names.includes('D/N') && names.includes('Time')) names[names.indexOf('Time')] = 'length';
  const sides = names.flatMap((name, at) => (scoreBeside(name) ? at : [])).slice(0, 2);
  const headings = sides.map((at) => scoreBeside(names[at]));
  const pair = new Set(headings).size === 2 ? pointsOf(names, sides) : [];
  return names.map((name, at) => headings[pair.indexOf(at)] ?? name);
}

export const SCHEDULE: Layout<Column> = {
  meanings: MEANINGS,
  needs: 'a date, a home team and an away team',
  suffices: (has) =>
    (has('date') || has('time')) &&
    ((has('home') && has('away')) || (has('winner') && has('loser')) || has('matchup')),
  reword,
};
