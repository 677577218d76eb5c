import { setImmediate } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { afterEach, expect, it, vi } from 'vitest';
import { z } from 'zod';
import { ROUTES } from '#domain/protocol/routes.ts';
import { openPool, winners } from '#testing/pools.ts';
import { siteForFile } from '#testing/site-for-file.ts';
import { eventually } from '#testing/socket.ts';
import { beginRequest } from '#testing/unfinished-request.ts';

const site = siteForFile();

const LOGIN = '/api/auth/login/username';
const UPLOAD = 'POST /api/schedules/preview';
const CHUNKED = { 'transfer-encoding': 'chunked' };
const opened = [];

async function begin(route, headers, sent) {
  opened.push(await beginRequest(site.port, route, headers, sent));
  return opened.at(-1);
}

/** The server says "100 Continue" as it takes up a request, so these are taken up in order. */
async function hold({ cookie }, route, bytes) {
  const begun = await begin(route, { cookie, 'content-length': bytes, expect: '100-continue' });
  await eventually(() => begun.status);
  return Object.assign(begun, { status: undefined, text: begun.text.replace(/^.*\r\n\r\n/, '') });
}

const answerTo = async (begun) => {
  await eventually(() => begun.text.endsWith('}'), 'the answer');
  const { code, message } = JSON.parse(begun.text.slice(begun.text.indexOf('{')));
  return { status: Number(begun.text.split(' ')[1]), code, message };
};

const inChunks = (pieces) =>
  `${pieces.map((piece) => `${piece.length.toString(16)}\r\n${piece}\r\n`).join('')}0\r\n\r\n`;

afterEach(() => {
  vi.useRealTimers();
  for (const { socket } of opened.splice(0)) socket.destroy();
});

it.each([
  ['a visitor', 'POST /api/pools', 1000, 401],
  ['a visitor', 'POST /api/pools', 1_100_000, 413],
  ['a visitor', `POST ${LOGIN}`, 70_000, 413],
  ['a player', 'POST /api/admin/fixtures', 1000, 403],
  ['a player', 'PUT /api/pools/7/sheet', 1000, 400],
  ['a player', UPLOAD, 6_000_000, 413],
])(
  'refuses %s who begins %s with %i bytes, and has sent none',
  async (who, route, bytes, status) => {
    const { cookie } = who === 'a player' ? await site.register() : site.visitor();
    const begun = await begin(route, { cookie, 'content-length': bytes });
    expect((await answerTo(begun)).status).toBe(status);
  },
);

it('gives the long limit to exactly those routes whose bodies can hold a list', () => {
  const holdsList = ({ body, bodyByMechanic }) =>
    Boolean(bodyByMechanic) ||
    Boolean(body && JSON.stringify(z.toJSONSchema(body, { io: 'input' })).includes('"array"'));
  const keysOf = (test) => Object.keys(ROUTES).filter((key) => test(ROUTES[key]));
  // An order lists at most the hundred squares of one grid.
  const orders = ['POST /api/pools/:id/entries', 'POST /api/payments/lightning'];
  // The site's terms are the only long text.
  expect(keysOf(({ longBody }) => longBody)).toEqual([
    ...keysOf(holdsList).filter((key) => !orders.includes(key)),
    'PUT /api/admin/site',
  ]);
});

it('reads the longest invoice with every letter escaped', async () => {
  const body = `{"invoice": "${'\\u0061'.repeat(8000)}"}`;
  const answer = await (await site.register()).send('POST', '/api/withdrawals/preview', body);
  expect([answer.status, Object.keys(answer.body.fields)]).toEqual([400, ['invoice']]);
});

it('takes a sheet of 1 MB again and again, and one that is compressed or in chunks', async () => {
  const { path, players } = await openPool(site, { entrants: 1 });
  const [player] = players;
  const sheet = JSON.stringify(winners({ g1: 'home' }));
  for (let sent = 0; sent < 20; sent++) await player.put(`${path}/sheet`, sheet.padEnd(2 ** 20));
  await player.send('PUT', `${path}/sheet`, gzipSync(sheet), { 'content-encoding': 'gzip' });
  const headers = { cookie: player.cookie, ...CHUNKED };
  await answerTo(await begin(`PUT ${path}/sheet`, headers, inChunks(sheet.split(''))));
  expect((await player.get(`${path}/sheet`)).version).toBe(22);
});

it('holds a body to its limit when its length is not declared', async () => {
  const long = '{}'.padEnd(70_000);
  const message = 'The body is over the limit of 64 KB';
  const chunked = await begin(`POST ${LOGIN}`, CHUNKED, inChunks([long]));
  expect(await answerTo(chunked)).toMatchObject({ status: 413, message });
  const gzip = { 'content-encoding': 'gzip' };
  expect(await site.visitor().send('POST', LOGIN, gzipSync(long), gzip)).toMatchObject({
    status: 413,
    body: { message },
  });
});

it('refuses a body that would be far larger once parsed', async () => {
  const { path, players } = await openPool(site, { entrants: 1 });
  const picks = Array.from({ length: 300_000 }, () => ({}));
  expect((await players[0].send('PUT', `${path}/sheet`, { picks })).body.fields).toEqual({
    body: 'The body holds more than 200,000 values',
  });
});

it('hangs up on a file that is sent a byte at a time', async () => {
  const { cookie } = await site.register();
  const begun = await begin(UPLOAD, { cookie, ...CHUNKED });
  // One write each, since newer versions of Node join the pieces that arrive together.
  begun.socket.setNoDelay();
  for (let sent = 0; sent < 300_000 && begun.socket.writable; sent++) {
    begun.socket.write('1\r\na\r\n');
    await setImmediate();
  }
  await eventually(() => begun.closed, 'the server to hang up');
  // A connection that is reset may lose its answer.
  expect([429, undefined]).toContain(begun.status);
});

it("refuses a file past an account's share, and drops one of its files for its pick", async () => {
  const { path, players } = await openPool(site, { entrants: 1 });
  const [player] = players;
  const files = [];
  while (files.length < 5) files.push(await hold(player, UPLOAD, 4 * 2 ** 20));
  expect(await answerTo(files[4])).toMatchObject({ status: 429, code: 'busy' });
  expect(files[4].text).toContain('Retry-After: 5');
  expect(files.slice(0, 4).map(({ text }) => text)).toEqual(['', '', '', '']);

  expect((await player.put(`${path}/sheet`, winners({ g1: 'home' }))).saved).toBe(1);
  expect(await answerTo(files[0])).toMatchObject({ status: 429, code: 'busy' });
});

it('gives up on a body after 30 seconds, and on a file after 120', async () => {
  const player = await site.register();
  // Another request ends only once the one before it is being read.
  const reading = () => player.get('/api/site');
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  const [form, file] = [await hold(player, 'POST /api/pools', 9), await hold(player, UPLOAD, 9)];
  await reading();

  vi.advanceTimersByTime(30_000);
  expect(await answerTo(form)).toMatchObject({ status: 408, code: 'body_too_slow' });
  await eventually(() => form.closed);
  expect(file.text).toBe('');
  vi.advanceTimersByTime(90_000);
  expect((await answerTo(file)).message).toBe('The request did not arrive within 120 seconds');
});
