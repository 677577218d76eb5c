import { useEffect } from 'react';
import { io } from 'socket.io-client';
import { useStore } from 'zustand';
import type { Failure } from '#domain/problem.ts';
import type { StreamKind, StreamName } from '#domain/protocol/streams.ts';
import type { StreamState } from './reducers.ts';
import { followStreams } from './streams.ts';

export const socket = io({
  transports: ['websocket'],
  reconnectionDelay: 500,
  reconnectionDelayMax: 4000,
});

export const liveStreams = followStreams(socket);

export const useReconnecting = () =>
  useStore(
    liveStreams.store,
    ({ offline, streams }) => offline || Object.values(streams).some((s) => s?.stale),
  );

export interface StreamView<Kind extends StreamKind> {
  state?: StreamState<Kind>;
  refusal?: Failure;
  epoch?: number;
}

const NOTHING = {};

export function useStream<Kind extends StreamKind>(
  stream: StreamName<Kind> | undefined,
): StreamView<Kind> {
  useEffect(() => (stream ? liveStreams.follow(stream) : undefined), [stream]);
  return useStore(
    liveStreams.store,
    ({ streams }) => (stream && streams[stream]) ?? NOTHING,
  ) as StreamView<Kind>;
}

/** This adds to a stream's state what was fetched over HTTP, such as a further page. */
export function amendStream<Kind extends StreamKind>(
  stream: StreamName<Kind>,
  change: (state: StreamState<Kind>) => Partial<StreamState<Kind>>,
) {
  const followed = liveStreams.store.getState().streams[stream];
  const state = followed?.state as StreamState<Kind> | undefined;
  if (state) liveStreams.write(stream, { ...followed, state: { ...state, ...change(state) } });
}
