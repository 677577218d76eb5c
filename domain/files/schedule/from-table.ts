import { POOL_TIME_ZONE } from '../../time/display.ts';
import { foldHeading } from '../cells.ts';
import type { TableFile } from '../header.ts';
import { readTable, type Table } from '../table.ts';
import { REGULATION, SCHEDULE, splitZone, VISITS, type Column } from './headings.ts';
import { notAGame, readMatchup, readVerdict } from './matchup-text.ts';
import { MAX_CELL, refuseCount, type RawGame, type RawSchedule } from './source.ts';

type Games = Table<Column>;
type GameRow = Games['records'][number];

const NO_WEEK = /^(?:|-+|n\/?a|nan|null|#[a-z].*)$/i;
const MARKED_OPPONENT = /^(@ ?|at |vs?\.? )(?=\S)/i;

/** A page of fixtures shows the kickoff where the score will be. */
const KICKOFF = /^(?:1\d|2[0-3]):(?:00|15|30|45)$/;

const placeOf = ({ columns }: Games, column: Column) => columns.get(column)?.at ?? -1;
const headingOf = (table: Games, column: Column) => table.header[placeOf(table, column)] ?? '';

const hasSides = ({ has }: Games) => has('home') && has('away');
const ofOneTeam = (table: Games) => /^opp/i.test(headingOf(table, 'away'));
const byWinner = (table: Games) => !hasSides(table) && table.has('winner') && table.has('loser');

function factsOf(table: Games): RawSchedule['facts'] {
  const folded = table.header.map((cell) => foldHeading(cell.slice(0, MAX_CELL)));
  const hasAll = (...names: string[]) => names.every((name) => folded.includes(name));
  // These headings mark nflverse's schedule.
  if (hasAll('gametype', 'gameday', 'gametime')) return { timeZone: POOL_TIME_ZONE, league: 'nfl' };

  const zoneOf = (column: Column) => splitZone(headingOf(table, column).slice(0, MAX_CELL)).zone;
  // With the away team on the left, `2-1` could be in the columns' order or home first, so we ask.
  const homeFirst =
    (hasSides(table) &&
      placeOf(table, 'home') < placeOf(table, 'away') &&
      !table.records.some(({ at }) => VISITS.test(at))) ||
    hasAll('matchnumber', 'roundnumber');
  return {
    timeZone: zoneOf('time') ?? zoneOf('date'),
    scoreOrder: homeFirst ? 'home-first' : undefined,
  };
}

/** `Team 1` and `Winner` are at home unless the row says that they are the visitors. */
function withSides(record: GameRow, table: Games): Partial<RawGame> {
  const { winner, loser, winnerScore, loserScore, homeScore, awayScore } = record;
  if (byWinner(table)) {
    const visited = VISITS.test(record.at);
    const teams = visited ? { home: loser, away: winner } : { home: winner, away: loser };
    const scores = visited
      ? { homeScore: loserScore, awayScore: winnerScore }
      : { homeScore: winnerScore, awayScore: loserScore };
    return { ...teams, ...(loserScore + winnerScore && scores), mayTie: true, winnerFirst: true };
  }
  const [mark = ''] = MARKED_OPPONENT.exec(record.away) ?? [];
  const [at, second] = [mark.trim() || record.at, record.away.slice(mark.length)];
  const visits = VISITS.test(at) && placeOf(table, 'home') < placeOf(table, 'away');
  if (!visits) return { home: record.home.replace(/^(?:@ ?|at )/, ''), away: second };
  if (table.columns.get('home')?.sureness === 0)
    return at === '@' ? { fault: 'The @ makes the home team the visitor' } : { away: second };
  const followTeams = table.columns.get('homeScore')?.sureness === 2;
  return {
    home: second,
    away: record.home,
    ...(followTeams && { homeScore: awayScore, awayScore: homeScore }),
  };
}

/** Reads a score cell that says who won. In one team's season, `W` and `L` speak for that team. */
function withVerdict(record: GameRow, table: Games): Partial<RawGame> {
  if (KICKOFF.test(record.score) && !record.time) return { time: record.score, score: '' };
  const { winner, score } = readVerdict(record.score) ?? {};
  if (!winner || !score || record.winner) return {};
  const lettered = { W: record.home, T: record.home, L: record.away.replace(MARKED_OPPONENT, '') }[
    winner
  ];
  if (lettered !== undefined && !ofOneTeam(table)) return {};
  return { winner: lettered ?? winner, score, winnerFirst: true, mayTie: true };
}

/** `Memphis 42, West Virginia 37` does not say who was at home. */
function fromVerdict(cell: string): Partial<RawGame> {
  const { winner, loser, score } = readVerdict(cell) ?? {};
  if (!winner || !loser || !score || !cell.includes(',')) return { fault: notAGame(cell) };
  return { home: winner, away: loser, winner, score, winnerFirst: true, mayTie: true };
}

function toRawGame(record: GameRow, table: Games): RawGame {
  const tooLong = Object.entries(record).some(
    ([column, cell]) => column !== 'note' && String(cell).length > MAX_CELL,
  );
  if (tooLong) return { ...record, fault: `A cell has more than ${MAX_CELL} characters` };

  const hadExtraTime = !/^(?:|-|0|no?|false|n\/?a)$/i.test(record.extraTime);
  const raw: RawGame = {
    ...record,
    note: hadExtraTime ? 'extra time' : record.note.slice(0, MAX_CELL),
    neutral: /^neutral$/i.test(record.at) ? record.at : record.neutral,
    ...withVerdict(record, table),
  };
  if (!byWinner(table) && record.winnerScore + record.loserScore && !record.homeScore)
    Object.assign(raw, {
      score: `${record.winnerScore}-${record.loserScore}`,
      winnerFirst: true,
    });
  if (hasSides(table) || byWinner(table)) return { ...raw, ...withSides(record, table) };

  const teams = readMatchup(record.matchup);
  if (!teams) return { ...raw, ...fromVerdict(record.matchup) };
  const { progress, home, away, ...scores } = teams;
  return {
    ...raw,
    home,
    away,
    ...(scores.homeScore && { ...scores, status: raw.status || progress }),
  };
}

function readRows(table: Games) {
  const regulation = REGULATION.includes(foldHeading(headingOf(table, 'homeScore')));
  // A merged cell holds its week in the first of its rows only.
  let week = '';
  const records = table.records.flatMap((record) => {
    if (!NO_WEEK.test(record.week)) week = record.week;
    // A line that names no team is a subheading, a total or a footnote.
    const { home, away, winner, loser, matchup, date, time } = record;
    return home || away || winner || loser || matchup || (date && time) ? { ...record, week } : [];
  });
  refuseCount(records);

  const marked = table.has('at') || records.some(({ away }) => MARKED_OPPONENT.test(away));
  const message =
    'The file does not say who is at home, so the first team of each game is taken to be';
  const unsaid = (byWinner(table) || ofOneTeam(table)) && !marked;
  return {
    rawGames: records.map((record) => ({ ...toRawGame(record, table), regulation })),
    facts: factsOf(table),
    problems: unsaid ? [{ row: table.headerRow, message, kept: true }] : [],
  };
}

export const fromTable = (file: TableFile): RawSchedule => readTable(file, SCHEDULE, readRows);
