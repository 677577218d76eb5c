import { useEffect, useState } from 'react';

const REST_MS = 8000;

/** Follows a value, but rests after each change, so that what is read aloud has time to be heard. */
export function usePaced<Value>(value: Value) {
  const [held, hold] = useState({ now: value, before: value, resting: false });
  if (!held.resting && held.now !== value) hold({ now: value, before: held.now, resting: true });
  useEffect(() => {
    if (!held.resting) return undefined;
    const timer = setTimeout(() => hold({ ...held, resting: false }), REST_MS);
    return () => clearTimeout(timer);
  }, [held]);
  return held;
}
