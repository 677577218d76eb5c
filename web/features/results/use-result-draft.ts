import { useState } from 'react';

/** A result that someone else entered or corrected after it was typed here. */
export interface Clash {
  name: string;
  theirs: string;
  mine: string;
  keepMine: () => void;
  takeTheirs: () => void;
}

/** What a form's button needs of a draft, whatever that holds. */
export interface Draft {
  clashes: Clash[];
  /** Forgets the changes as they stood at this render, once they have been saved. */
  clear: () => void;
}

/** One thing that takes a result. */
interface Subject<Value> {
  name: string;
  saved: Value;
  inWords: (value: Value) => string;
}

interface Change<Value> {
  value: Value;
  /** What was saved when it was first typed. */
  over: Value;
}

const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/**
 * Results typed over those that are saved, by key. It holds only what differs, so everything else
 * keeps up with other people's entries, and it reports each change whose saved result has moved.
 */
export function useResultDraft<Value>(subjectOf: (key: string) => Subject<Value> | undefined) {
  const [held, setHeld] = useState<ReadonlyMap<string, Change<Value>>>(new Map());
  const changes = [...held].flatMap(([key, change]) => {
    const subject = subjectOf(key);
    return subject && !same(change.value, subject.saved) ? { key, ...change, ...subject } : [];
  });
  // One that is saved is forgotten, or it would come back when someone corrected it.
  if (changes.length < held.size)
    setHeld(new Map(changes.map(({ key, value, over }) => [key, { value, over }])));

  const update = (edit: (next: Map<string, Change<Value>>) => unknown) =>
    setHeld((old) => {
      const next = new Map(old);
      edit(next);
      return next;
    });
  const setAll = (values: (readonly [string, Value])[]) =>
    update((next) => {
      for (const [key, value] of values) {
        const subject = subjectOf(key);
        if (subject) next.set(key, { over: subject.saved, ...next.get(key), value });
      }
    });

  const clashes = changes
    .filter(({ over, saved }) => !same(over, saved))
    .map(({ key, name, value, saved, inWords }): Clash => ({
      name,
      theirs: inWords(saved),
      mine: inWords(value),
      keepMine: () => update((next) => next.set(key, { value, over: saved })),
      takeTheirs: () => update((next) => next.delete(key)),
    }));

  // Whatever was typed during the save outlives it, and now lies over what was sent.
  const clear = () =>
    update((next) => {
      for (const { key, value: sent } of changes) {
        const later = next.get(key);
        if (!later || same(later.value, sent)) next.delete(key);
        else next.set(key, { ...later, over: sent });
      }
    });

  const typed = new Map(changes.map(({ key, value }) => [key, value]));
  return {
    typed,
    clashes,
    clear,
    setAll,
    set: (key: string, value: Value) => setAll([[key, value]]),
  };
}
