import {
  findTable,
  noHeader,
  quoted,
  readNumber,
  readRecords,
  type Sheets,
} from '../../files/table.ts';
import { invalid } from '../../problem.ts';
import { MAX_TEAMS } from '../one-sheet/setup.ts';
import { MAX_NAME } from './field.ts';
import type { Format } from './formats.ts';

const HEADINGS = {
  region: ['region', 'regional', 'conference', 'conf', 'bracket'],
  seed: ['seed', 'seeding', 'seed number', 'rank'],
  team: ['team', 'team name', 'school', 'name'],
};

type Cells = Record<keyof typeof HEADINGS, string> & { row: number };

/** `16a`, `#1`, `No. 1`, `(1)` and `1st` are all seeds. */
const seedIn = (cell: string) =>
  readNumber(cell.replace(/^(?:#|no\.?\s*|\()|(?:[ab*.)]|st|nd|rd|th)$/gi, ''));

/** Without a header: `East, 1, Duke` on each line, or a line of `East` above lines of `1 Duke`. */
function withoutHeader(sheets: Sheets): Cells[] {
  let region = '';
  return (sheets[0] ?? []).flatMap(({ number: row, cells }): Cells | [] => {
    const [first = '', second = '', ...rest] = cells.filter(Boolean);
    if (rest.length > 0 && seedIn(second) !== undefined)
      return { row, region: first, seed: second, team: rest.join(', ') };
    const line = [first, second, ...rest].join(' ').trim();
    const [, seed, team] = /^((?:#|no\.? ?|\()?\d{1,2}[ab.)]?) (.+)$/i.exec(line) ?? [];
    if (seed && team) return { row, region, seed, team };
    if (second) return { row, region: first, seed: second, team: rest.join(', ') };
    region = first.replace(/:$/, '');
    return [];
  });
}

export function readFieldFile({ seeds, regionNoun }: Format, sheets: Sheets) {
  const table = findTable(sheets, HEADINGS, (has) => has('region') && has('seed') && has('team'));
  const records = table?.records ?? withoutHeader(sheets);
  let regionAbove = '';
  const { items, problems } = readRecords(records, ({ seed: seedCell, team, ...record }) => {
    // Merged cells leave a region's name on its first row alone.
    const region = record.region || regionAbove;
    regionAbove = region;
    if (!seedCell && !team) return undefined;
    const seed = seedIn(seedCell);
    if (seed === undefined || !seeds.includes(seed))
      return `${quoted(seedCell)} is not a seed from 1 to ${seeds.length}`;
    if (!region || !team) return `The ${team ? regionNoun : 'team'} is missing`;
    // A cell may hold a play-in pair.
    if (Math.max(team.length, region.length) > MAX_NAME * 2) return 'A name is too long';
    const pair = team.split(/\s*\/\s*/).filter(Boolean);
    return pair.map((name) => ({ region, seed, team: name }));
  });
  const teams = items.flat();
  if (!table && teams.length === 0) throw noHeader(`the columns ${regionNoun}, seed and team`);
  if (teams.length > MAX_TEAMS) throw invalid('file', `A field has at most ${MAX_TEAMS} teams`);
  return { items: teams, problems };
}
