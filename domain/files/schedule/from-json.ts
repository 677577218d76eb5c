import { invalid } from '../../problem.ts';
import { tidyCell } from '../cells.ts';
import type { TableFile } from '../header.ts';
import { fromTable } from './from-table.ts';
import { BLANK_GAME, MAX_CELL, refuseCount, type RawGame, type RawSchedule } from './source.ts';

type Fields = Record<string, unknown>;

type Said = Omit<TableFile, 'sheets'>;

const MAX_KEYS = 200;

export const isJson = (text: string) => /^\s*(?:\{|\[\s*[{\]])/.test(text);

const fieldsOf = (value: unknown) => (typeof value === 'object' && value ? value : {}) as Fields;
const listOf = (value: unknown) => (Array.isArray(value) ? (value as unknown[]) : undefined);

/** Older files give a team as an object with a name. */
function textOf(value: unknown): string {
  const plain = typeof value === 'object' ? fieldsOf(value).name : value;
  if (typeof plain === 'number' || typeof plain === 'boolean') return String(plain);
  return typeof plain === 'string' ? tidyCell(plain.slice(0, MAX_CELL)) : '';
}

/** `ft` is the score after 90 minutes. `et` and `p`, which follow it, are never read. */
function fromOpenfootball(match: Fields, index: number): RawGame {
  const score = fieldsOf(match.score);
  const fullTime =
    listOf(score.ft) ?? (match.score1 == null ? undefined : [match.score1, match.score2]);
  const [homeScore = '', awayScore = ''] = (fullTime ?? listOf(match.score) ?? []).map(textOf);
  const beyond = !fullTime && (score.et ?? score.p) !== undefined;
  return {
    ...BLANK_GAME,
    row: index + 1,
    week: textOf(match.round),
    date: textOf(match.date),
    time: textOf(match.time),
    zone: textOf(match.timezone),
    home: textOf(match.team1),
    away: textOf(match.team2),
    homeScore,
    awayScore,
    score: beyond ? 'extra time' : textOf(score.ft ?? match.score),
    status: textOf(match.status),
    regulation: Boolean(fullTime),
  };
}

/** Any other list of objects is a table whose headings are its keys. */
function asTable(items: Fields[], said: Said) {
  const keys = [...new Set(items.flatMap((item) => Object.keys(item)))].slice(0, MAX_KEYS);
  const rows = items.map((item, index) => ({
    number: index + 1,
    cells: keys.map((key) => textOf(item[key])),
  }));
  return fromTable({ ...said, sheets: [[{ number: 0, cells: keys }, ...rows]] });
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw invalid('file', 'This JSON cannot be read. It may be cut short, or have a stray comma');
  }
}

export function fromJson(text: string, said: Said): RawSchedule {
  const parsed = parseJson(text);
  const root = fieldsOf(parsed);
  const inRounds = listOf(root.rounds)?.flatMap((round) =>
    (listOf(fieldsOf(round).matches) ?? []).map((match) => ({ round, ...fieldsOf(match) })),
  );
  const list = listOf(parsed) ?? listOf(root.matches) ?? listOf(root.games) ?? inRounds;
  if (!list) throw invalid('file', 'This JSON has no list of "matches" or "games"');
  refuseCount(list);
  const items = list.map(fieldsOf);
  if (!items.some((item) => 'team1' in item)) return asTable(items, said);
  return {
    rawGames: items.map(fromOpenfootball),
    facts: { league: 'soccer', scoreOrder: 'home-first' },
  };
}
