import { useEffect, useEffectEvent, useState } from 'react';
import { messageOf } from './api.ts';

export interface Loaded<Data> {
  data: Data | undefined;
  error: string | undefined;
  reload: () => void;
}

/**
 * Reads over HTTP what is too large for a stream. `subject` says what is read, and `version`,
 * which comes from a stream, says when to read it again. The old answer shows meanwhile.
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
    start().then(
      (data) => wanted && setAnswer({ subject, data }),
      (error: unknown) =>
        wanted && setAnswer({ subject, error: messageOf(error, 'Could not reach the site.') }),
    );
    return () => {
      wanted = false;
    };
  }, [subject, version, attempt]);

  const current = answer?.subject === subject ? answer : undefined;
  return { data: current?.data, error: current?.error, reload: () => setAttempt(attempt + 1) };
}
