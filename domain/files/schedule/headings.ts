import { foldHeading } from '../table.ts';
import { findZone } from './zones.ts';

const list = (text: string) => text.split(', ');

const HOME = list('home, home/neutral, host, local, team 1, team a');
const AWAY = list(
  'away, visitor, visitor/neutral, visitors, visiting, road, guest, team 2, team b',
);
const POINTS = list('score, points, pts, goals, runs');

const teamHeadings = (sides: string[]) =>
  sides.flatMap((side) => ['', 'team', 'team name', 'name', 'side'].map((word) => side + word));

const scoreHeadings = (sides: string[]) =>
  sides.flatMap((side) =>
    POINTS.flatMap((word) => [side + word, `${side} team ${word}`, word + side]),
  );

/** football-data's headings for the goals after 90 minutes. */
export const REGULATION = ['fthg', 'hg'];

export const HEADINGS = {
  // Not "Match Number", which is given out again when kickoffs move.
  id: list('game id, match id, event id, fixture id, uid, id'),
  week: list(
    'week, wk, week number, week no, game week, gw, matchweek, matchday, round number, round',
  ),
  stage: list('game type, season type, stage, phase'),
  date: list(
    'date, game date, match date, gameday, start date, date time, date and time, kickoff date, when, day',
  ),
  time: list(
    'time, game time, kickoff, kickoff time, start time, start, starts, starts at, ko, match time, local time, tip off, first pitch',
  ),
  zone: list('time zone, zone, tz'),
  home: teamHeadings(HOME),
  away: teamHeadings(AWAY),
  matchup: list('matchup, match, fixture, game, teams, event, subject, summary, title'),
  homeScore: [...REGULATION, ...scoreHeadings(HOME), 'score 1'],
  awayScore: ['ftag', 'ag', ...scoreHeadings(AWAY), 'score 2'],
  score: list('score, final score, result, final, ft, full time'),
  status: list('status, game status, match status, completed'),
  note: list('notes, note, comments, comment, remarks'),
  extraTime: list('extra time, aet, penalties, pens, shootout'),
};

/** Takes `Start (ET)`, `UK time` or `date_utc` apart. */
export function splitZone(cell: string): { name: string; zone?: string | undefined } {
  const heading = cell.normalize('NFKC');
  const [, before = '', after = ''] = /^(\w+) (time|kick.?off)$/i.exec(heading) ?? [];
  if (findZone(before)) return { name: after, zone: findZone(before) };
  const match =
    /^(.*(?:date|time|start|kick.?off|ko)) ?[([]([^()]+)[)\]]$/i.exec(heading) ??
    /^(.*(?:date|time|start|kick.?off|ko))[ _-]?([a-z]{2,8})$/i.exec(heading);
  const [, name = heading, remark = ''] = match ?? [];
  const zone = findZone(remark);
  if (zone) return { name, zone };
  return { name: /[)\]]$/.test(heading) ? name : heading };
}

const isIn = (names: string[]) => {
  const folded = new Set(names.map(foldHeading));
  return (heading = '') => folded.has(foldHeading(heading));
};

const [isHome, isAway, isPoints] = [isIn(HEADINGS.home), isIn(HEADINGS.away), isIn(POINTS)];

/** Drops zones, and gives each of two columns called `PTS` to the team beside it. */
export function reword(cells: string[]): string[] {
  const names = cells.map((cell) => (cell.length > 60 ? '' : splitZone(cell).name));
  // A second column of one name comes back from some programs as `PTS.1`.
  const points = names.flatMap((name, at) => (isPoints(name.replace(/[._]\d$/, '')) ? at : []));
  if (points.length !== 2) return names;
  const sides = names.flatMap((name, at) => (isHome(name) || isAway(name) ? at : []));
  const beside = points.every((at, index) => Math.abs(at - (sides[index] ?? Infinity)) <= 2);
  if (sides.length !== 2 || !beside) return names;
  return names.map((name, at) => {
    const side = sides[points.indexOf(at)];
    if (side === undefined) return name;
    return isHome(names[side]) ? 'home score' : 'away score';
  });
}
