import { useState } from 'react';

/** A conflict is a result that someone else entered or corrected after it was typed here. */
export interface Conflict {
  name: string;
  theirs: string;
  mine: string;
  keepMine: () => void;
  takeTheirs: () => void;
}

export interface Draft {
  conflicts: Conflict[];
  /** This forgets the changes as they stood at this render. Call it once they are saved. */
  clear: () => void;
}

/** A subject is anything that takes a result, such as a game or a series. */
interface Subject<Value> {
  name: string;
  saved: Value;
  inWords: (value: Value) => string;
}

interface Change<Value> {
  value: Value;
  /** This is what was saved when the change was first typed. */
  over: Value;
}

const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/**
 * A draft holds only the results that differ from those saved, so everything else keeps up with
 * what other people enter. It reports a conflict for each change whose saved result has moved.
 */
export function useResultDraft<Value>(subjectOf: (key: string) => Subject<Value> | undefined) {
  const [held, setHeld] = useState<ReadonlyMap<string, Change<Value>>>(new Map());
  const changes = [...held].flatMap(([key, change]) => {
    const subject = subjectOf(key);
    return subject && !same(change.value, subject.saved) ? { key, ...change, ...subject } : [];
  });
  // A change that is saved is forgotten, or it would come back when someone corrected it.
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

  const conflicts = changes
    .filter(({ over, saved }) => !same(over, saved))
    .map(({ key, name, value, saved, inWords }): Conflict => ({
      name,
      theirs: inWords(saved),
      mine: inWords(value),
      keepMine: () => update((next) => next.set(key, { value, over: saved })),
      takeTheirs: () => update((next) => next.delete(key)),
    }));

  // Whatever was typed during the save is kept, as a change to what was sent.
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
    conflicts,
    clear,
    setAll,
    set: (key: string, value: Value) => setAll([[key, value]]),
  };
}

export function useListDraft<Item extends { id: string }, Value>(
  items: readonly Item[],
  subjectOf: (item: Item) => Subject<Value>,
) {
  const byId = new Map(items.map((item) => [item.id, item]));
  const draft = useResultDraft((id) => {
    const item = byId.get(id);
    return item && subjectOf(item);
  });
  return {
    ...draft,
    typedFor: (item: Item) => draft.typed.get(item.id) ?? subjectOf(item).saved,
    changed: items.filter(({ id }) => draft.typed.has(id)),
  };
}
