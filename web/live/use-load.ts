import { useEffect, useEffectEvent, useState } from 'react';
import { Problem } from '#domain/problem.ts';
import { messageOf } from './api.ts';

const RETRY_MS = 3000;

export interface Loaded<Data> {
  data: Data | undefined;
  error: string | undefined;
  reload: () => void;
}

/**
 * This reads over HTTP what is too large for a stream. A new `subject` discards the old answer. A
 * new `version`, which comes from a stream, reads again while the old answer still shows.
 */
export function useLoad<Data>(
  subject: string,
  version: unknown,
  load: () => Promise<Data>,
): Loaded<Data> {
  const [answer, setAnswer] = useState<{ subject: string; data?: Data; error?: string }>();
  const [attempt, setAttempt] = useState(0);
  const start = useEffectEvent(load);

  useEffect(() => {
    let wanted = true;
    let retry: ReturnType<typeof setTimeout> | undefined;
    start().then(
      (data) => wanted && setAnswer({ subject, data }),
      (failure: unknown) => {
        if (!wanted) return;
        // What is on screen may hold unsaved work, so it stays while the read is tried again.
        const error = messageOf(failure, 'Could not reach the site.');
        setAnswer((held) => ({ ...(held?.subject === subject && held), subject, error }));
        const refused = failure instanceof Problem && failure.status < 429;
        if (!refused) retry = setTimeout(() => setAttempt(attempt + 1), RETRY_MS);
      },
    );
    return () => {
      wanted = false;
      clearTimeout(retry);
    };
  }, [subject, version, attempt]);

  const current = answer?.subject === subject ? answer : undefined;
  return { data: current?.data, error: current?.error, reload: () => setAttempt(attempt + 1) };
}
