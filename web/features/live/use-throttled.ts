import { useEffect, useState } from 'react';

const REST_MS = 8000;

/** The value is held for a while after each change, so that it can be read aloud in full. */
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
