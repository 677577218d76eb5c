import { afterEach, expect, it, vi } from 'vitest';
import { queueName, queueOwnerFor, storedQueuesOf } from './picks/queue-names.ts';
import { reduce } from './reducers.ts';
import { withUpdates } from './sheet-updates.ts';

afterEach(() => void vi.unstubAllGlobals());

const after = (stream, state, events) =>
  events.reduce((held, [event, data]) => reduce(stream, event, held, data), state);

const sheet = (entryId, version, pick) => ({
  poolId: 'pool',
  entryId,
  version,
  partial: false,
  picks: [{ slot: 'game', pick }],
});

function storing(...names) {
  const items = Object.fromEntries(names.map((name) => [name, '{}']));
  const methods = { getItem: (name) => items[name] ?? null };
  vi.stubGlobal('localStorage', Object.assign(Object.create(methods), items));
}

it('keeps the sheets of two entries in one pool apart', () => {
  const saves = [sheet('a', 5, 'Bears'), sheet('b', 1, 'Lions'), sheet('a', 6, 'Jets')];
  const both = after(
    'user:me',
    { entries: [] },
    saves.map((saved) => ['entry:updated', saved]),
  );
  expect(both.entries.map(({ entryId }) => entryId)).toEqual(['a', 'b']);
  expect(withUpdates(undefined, both.sheets.a)).toEqual(saves[2]);
  expect(withUpdates(undefined, both.sheets.b)).toEqual(saves[1]);

  const left = after('user:me', both, [['entry:removed', { entryId: 'a', poolId: 'pool' }]]);
  expect(left.entries).toEqual([{ entryId: 'b', poolId: 'pool' }]);
  expect(left.sheets).toEqual({ b: both.sheets.b });
});

it('keeps the rows of two entries in one pool apart, in the order joined', () => {
  const empty = { mine: [], liveMine: [], leaderboard: { version: 1 }, live: { version: 1 } };
  const rows = [
    { entryId: 'a', score: 1 },
    { entryId: 'b', score: 2 },
    { entryId: 'a', score: 3 },
  ];
  const events = rows.flatMap((row) => [
    ['standing:updated', { version: 1, ...row }],
    ['live-standing:updated', { version: 1, ...row }],
  ]);
  const both = after('pool:pool', empty, events);
  expect(both).toMatchObject({ mine: [rows[2], rows[1]], liveMine: [rows[2], rows[1]] });

  const left = after('pool:pool', both, [['participant:left', { id: 'a' }]]);
  expect(left).toMatchObject({ mine: [rows[1]], liveMine: [rows[1]] });
});

it('keeps a queue of unsent picks for each entry, and finds only my own', () => {
  const mine = ['a', 'b'].map((entryId) => ({ userId: 'me', poolId: 'pool', entryId }));
  storing(...mine.map(queueName), queueName({ userId: 'you', poolId: 'pool', entryId: 'c' }));
  expect(storedQueuesOf('me')).toEqual(mine);
  expect(storedQueuesOf(undefined)).toEqual([]);
});

it('sends a queue that names no entry, and shows it to the first entry until it is empty', () => {
  const entry = { userId: 'me', poolId: 'pool', entryId: 'a' };
  storing('picks me pool');
  expect(storedQueuesOf('me').map(queueName)).toEqual(['picks me pool']);
  expect(queueName(queueOwnerFor(entry, true))).toBe('picks me pool');
  expect(queueOwnerFor(entry, false)).toEqual(entry);
  storing();
  expect(queueOwnerFor(entry, true)).toEqual(entry);
});
