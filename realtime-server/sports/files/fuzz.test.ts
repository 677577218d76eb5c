import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Problem } from '#domain/problem.ts';
import { fileRoutes } from '#domain/protocol/files.ts';
import { fileNotes } from '#domain/protocol/tables.ts';
import { sheetXml, workbook } from '#testing/workbook.ts';
import { READERS } from './readers.ts';

const FOLDER = new URL('../../../testing/files/', import.meta.url);
const SAMPLES = [
  ...readdirSync(FOLDER).map((name) => readFileSync(new URL(name, FOLDER), 'utf8')),
  'Cubs: 85.5\nDodgers 103.5 (-115)',
  'Team,W,L\nCubs,94,68',
  'name,position,team,status\nJordan Love,QB,GB,ACT',
  '{"matches":[{"date":"2026-09-13","time":"15:00","team1":"A","team2":"B","score":{"ft":[2,1]}}]}',
  '[{"date":"2026-09-13","home":"A","away":"B"}]',
];

const AWKWARD = [
  ...Array.from('",;\t|\n()@:-/.\\\0\ufeff𝟙'),
  ...'|00|24:00|99999999999|1e400|31|Feb 29|UTC+99|__proto__|null| vs '.split('|'),
  'x'.repeat(400),
];

const edit = fc.tuple(
  fc.nat(),
  fc.nat(12),
  fc.oneof(fc.constantFrom(...AWKWARD), fc.string({ unit: 'binary', maxLength: 4 })),
);

const mangled = fc
  .tuple(fc.constantFrom(...SAMPLES), fc.array(edit, { maxLength: 5 }))
  .map(([sample, edits]) =>
    edits.reduce((text, [at, cut, put]) => {
      const from = at % (text.length + 1);
      return text.slice(0, from) + put + text.slice(from + cut);
    }, sample),
  );

const asWorkbook = (text) =>
  workbook(sheetXml(text.split('\n').map((line) => line.split(/[,;\t]/))));

const bytes = fc.oneof(
  { weight: 12, arbitrary: mangled.map((text) => Buffer.from(text)) },
  { weight: 1, arbitrary: mangled.map((text) => Buffer.from(asWorkbook(text))) },
  { weight: 1, arbitrary: fc.uint8Array({ minLength: 1 }).map((raw) => Buffer.from(raw)) },
);

const meaning = fc.constantFrom(
  ...'none date time home away score winner loser at team seed line name passingYards'.split(' '),
);
const answers = fc.record(
  {
    columns: fc
      .array(fc.tuple(fc.nat(7), meaning), { minLength: 1, maxLength: 3 })
      .map((pairs) => pairs.map((pair) => pair.join(':')).join()),
    headerRow: fc.nat(3),
  },
  { requiredKeys: [] },
);

const NOW = new Date('2026-12-29T12:00Z');
const PLAYERS = [
  {
    id: '00-0036264',
    name: 'Jordan Love',
    position: 'QB',
    team: 'Green Bay Packers',
    active: true,
    feedId: null,
  },
];

const READINGS = {
  schedule: [
    (upload) => READERS.schedule(upload, {}, NOW),
    fileRoutes['POST /api/schedules/preview'].response,
  ],
  bracket: [(upload) => READERS.setup(upload, { poolType: 'march-madness' })],
  lines: [(upload) => READERS.setup(upload, { poolType: 'mlb-season' })],
  records: [(upload) => READERS.records(upload, 'mlb', [{ team: 'Chicago Cubs' }])],
  statistics: [
    (upload) => READERS.statistics(upload, { players: PLAYERS, week: 'Week 1', kickoff: NOW }),
  ],
  roster: [(upload) => READERS.roster(upload, PLAYERS)],
};

const { FUZZ_RUNS = 400, FUZZ_SEED = 1 } = process.env;

it.each(Object.entries(READINGS))(
  'a damaged file is read as %s, or refused with a reason',
  async (_, [read, schema = fileNotes]) => {
    const outcomes = new Set();
    await fc.assert(
      fc.asyncProperty(bytes, fc.option(answers, { freq: 2, nil: {} }), async (file, said) => {
        const found = await read({ bytes: file, answers: said }).catch((error) => error);
        outcomes.add(found instanceof Problem ? 'refused' : 'read');
        if (found instanceof Problem) expect([400, 413]).toContain(found.status);
        else if (found instanceof Error) throw found;
        else schema.parse(found);
      }),
      { numRuns: Number(FUZZ_RUNS), seed: Number(FUZZ_SEED) },
    );
    expect(outcomes).toEqual(new Set(['read', 'refused']));
  },
  0,
);
