import { useState } from 'react';

/** Changes made over what is saved, by key. Whatever is typed during a save outlives it. */
export function useDraft<Value>() {
  const [changes, setChanges] = useState<ReadonlyMap<string, Value>>(new Map());
  return {
    get: (key: string) => changes.get(key),
    set: (key: string, value: Value) => setChanges((held) => new Map(held).set(key, value)),
    /** Forgets the changes as they stood at this render. */
    clear: () =>
      setChanges((held) => new Map([...held].filter(([key, value]) => changes.get(key) !== value))),
  };
}
