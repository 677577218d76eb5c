import { z } from 'zod';
import { groupBy } from '../../collections.ts';
import {
  findTable,
  noHeader,
  quoted,
  readNumber,
  readRecords,
  type Sheets,
} from '../../files/table.ts';
import { invalid } from '../../problem.ts';
import { label, wholeNumber } from '../../protocol/fields.ts';
import { findTeam, teamKey } from '../../sports/teams.ts';
import { countOf, foldName } from '../../text.ts';
import { listed, MAX_TEAMS } from '../one-sheet/setup.ts';
import type { Format } from './formats.ts';
import type { SeededTeam } from './tree.ts';

const MAX_NAME = 60;

export const seededTeam = z.object({
  region: label(MAX_NAME),
  seed: wholeNumber(1, 16),
  team: label(MAX_NAME),
});

const fault = (message: string) => invalid('setup.teams', message);

export const regionsOf = (teams: SeededTeam[]) => [
  ...groupBy(teams, ({ region }) => foldName(region)).values(),
];

/** Only four regions can be paired in more than one way. */
export function pairingInWords(teams: SeededTeam[]) {
  const [a, b, c, d] = regionsOf(teams).map(([first]) => first?.region);
  return d !== undefined && `In the Final Four, ${a} plays ${b}, and ${c} plays ${d}.`;
}

/** A whole field, by region and seed. Two teams with one seed are a play-in pair. */
export function readField(format: Format, sent: SeededTeam[]): SeededTeam[] {
  const { league, regionNoun, seeds } = format;
  const regions = regionsOf(sent);
  if (regions.length !== format.regions) {
    const found = listed(
      regions.map((own) => `${own[0]?.region} (${countOf(own.length, 'team')})`),
    );
    throw fault(
      `The field needs ${format.regions} ${regionNoun}s, and has ${regions.length}: ${found}`,
    );
  }

  const seen = new Set<string>();
  const claim = (name: string) => {
    if (seen.has(teamKey(league, name))) throw fault(`${name} is in the field twice`);
    seen.add(teamKey(league, name));
  };
  return regions.flatMap((own) => {
    const region = own[0]?.region ?? '';
    const stray = own.find(({ seed }) => !seeds.includes(seed));
    if (stray)
      throw fault(`${stray.team} is seeded ${stray.seed}, but seeds run to ${seeds.length}`);
    return seeds
      .toSorted((a, b) => a - b)
      .flatMap((seed) => {
        const names = own
          .filter((team) => team.seed === seed)
          .map(({ team }) => findTeam(league, team)?.name ?? team);
        if (names.length === 0) throw fault(`${region} has no ${seed} seed`);
        if (names.length > 2) throw fault(`${region} has ${names.length} teams seeded ${seed}`);
        for (const name of new Set([names.join(' / '), ...names])) claim(name);
        if (names[0] === names[1]) throw fault(`${names[0]} is in the field twice`);
        return names.map((team) => ({ region, seed, team }));
      });
  });
}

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
  let above = '';
  const { items, problems } = readRecords(records, ({ seed: seedCell, team, ...record }) => {
    // Merged cells leave a region's name on its first row alone.
    const region = (above = record.region || above);
    if (!seedCell && !team) return undefined;
    const seed = seedIn(seedCell);
    if (seed === undefined || !seeds.includes(seed))
      return `${quoted(seedCell)} is not a seed from 1 to ${seeds.length}`;
    if (!region || !team) return `The ${team ? regionNoun : 'team'} is missing`;
    if (Math.max(team.length, region.length) > MAX_NAME * 2) return 'A name is too long';
    const pair = team.split(/\s*\/\s*/).filter(Boolean);
    return pair.map((name) => ({ region, seed, team: name }));
  });
  const teams = items.flat();
  if (!table && teams.length === 0) throw noHeader(`the columns ${regionNoun}, seed and team`);
  if (teams.length > MAX_TEAMS) throw invalid('file', `A field has at most ${MAX_TEAMS} teams`);
  return { items: teams, problems };
}
