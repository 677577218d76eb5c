import { EventEmitter } from 'node:events';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { followStreams } from './streams.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** A tab whose server answers only when the test says so. */
function following(streams) {
  const incoming = new EventEmitter();
  const asked = [];
  const { store, follow } = followStreams({
    connected: true,
    on: (event, handler) => incoming.on(event, handler),
    onAny: (handler) => incoming.on('any', handler),
    emit: (_event, { stream }, reply) => asked.push({ stream, reply }),
  });
  for (const stream of streams) follow(stream);
  return { incoming, asked, held: (stream) => store.getState().streams[stream] };
}

const snapshot = { success: true, seq: 0, snapshot: {}, serverTime: '2026-09-01T12:00:00Z' };

it('says that it is behind while an answer is slow, and takes the answer without asking again', () => {
  const { asked, held } = following(['lobby']);
  vi.advanceTimersByTime(60_000);
  expect([asked.length, held('lobby')]).toEqual([1, { stale: true }]);
  asked[0].reply(snapshot);
  expect(held('lobby')).toEqual({ state: {}, epoch: 1 });
});

it('asks for a few snapshots at a time, and starts over after a reconnect', () => {
  const streams = Array.from({ length: 30 }, (_, index) => `pool:${index}`);
  const { incoming, asked, held } = following(streams);
  expect(asked.splice(0)).toHaveLength(8);
  incoming.emit('connect');
  expect(asked).toHaveLength(8);
  for (const { reply } of asked) reply(snapshot);
  expect(asked).toHaveLength(30);
  expect(streams.filter((stream) => !held(stream)?.state)).toEqual([]);
});

it('does not trust a snapshot that was on its way when the stream closed', () => {
  const { incoming, asked, held } = following(['members:1']);
  const refusal = { success: false, code: 'forbidden' };
  incoming.emit('any', 'stream:closed', { stream: 'members:1', data: refusal });
  asked[0].reply(snapshot);
  expect(held('members:1')).toBeUndefined();
  asked[1].reply(refusal);
  expect(held('members:1')).toEqual({ refusal });
});
