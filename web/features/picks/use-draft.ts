import { useEffect, useState } from 'react';
import { currentUserStore } from '#web/live/current-user.ts';

function restore<Value>(name: string | undefined): ReadonlyMap<string, Value> {
  try {
    return new Map(JSON.parse((name && sessionStorage.getItem(name)) ?? '[]') as [string, Value][]);
  } catch {
    return new Map();
  }
}

/**
 * Changes made over what is saved, by key. Whatever is typed during a save outlives it.
 * Given a name, they outlive a reload or a lapsed login too, neither of which asks first.
 * One that `isSaved` is forgotten, or it would come back when another device saved something else.
 * Leave that test out during a save, when what is saved is about to change.
 */
export function useDraft<Value>(name?: string, isSaved?: (key: string, value: Value) => boolean) {
  const [changes, setChanges] = useState(() => restore<Value>(name));
  useEffect(() => {
    if (!name || changes.size === 0) return undefined;
    sessionStorage.setItem(name, JSON.stringify([...changes]));
    return () => {
      if (currentUserStore.getState().user) sessionStorage.removeItem(name);
    };
  }, [name, changes]);

  const keep = (wanted: (key: string, value: Value) => boolean) =>
    setChanges((held) => new Map([...held].filter(([key, value]) => wanted(key, value))));
  if (isSaved && [...changes].some(([key, value]) => isSaved(key, value)))
    keep((key, value) => !isSaved(key, value));

  return {
    get: (key: string) => changes.get(key),
    set: (key: string, value: Value) => setChanges((held) => new Map(held).set(key, value)),
    forget: (keys: string[]) => keep((key) => !keys.includes(key)),
    /** Forgets the changes as they stood at this render. */
    clear: () => keep((key, value) => changes.get(key) !== value),
  };
}
