import { useEffect, useState } from 'react';

const HOLD_MS = 8000;

/** The value is held for a while after each change, so that it can be read aloud in full. */
export function useThrottled<Value>(value: Value) {
  const [held, hold] = useState({ now: value, before: value, holding: false });
  if (!held.holding && held.now !== value) hold({ now: value, before: held.now, holding: true });
  useEffect(() => {
    if (!held.holding) return undefined;
    const timer = setTimeout(() => hold({ ...held, holding: false }), HOLD_MS);
    return () => clearTimeout(timer);
  }, [held]);
  return held;
}
