import type { SheetView } from '#domain/protocol/sheets.ts';

/** A sheet's updates since the snapshot come as answers and as events, in any order. */
export interface SheetUpdates {
  version: number;
  /** The oldest comes first, and any that a later one supersedes is dropped. */
  updates: SheetView[];
}

const slotsIn = ({ picks }: SheetView) => new Set(picks.map(({ slot }) => slot));

function supersedes(later: SheetView, earlier: SheetView) {
  if (later.version < earlier.version) return false;
  if (!later.partial) return true;
  const slots = slotsIn(later);
  return earlier.partial && earlier.picks.every(({ slot }) => slots.has(slot));
}

export function withSheet(sheets: Record<string, SheetUpdates> = {}, sheet: SheetView) {
  const { version = 0, updates = [] } = sheets[sheet.entryId] ?? {};
  if (updates.some((held) => supersedes(held, sheet))) return sheets;
  const kept = updates.filter((held) => !supersedes(sheet, held));
  const received = {
    version: Math.max(version, sheet.version),
    updates: [...kept, sheet].toSorted((a, b) => a.version - b.version),
  };
  return { ...sheets, [sheet.entryId]: received };
}

/** The result is undefined until a whole sheet has arrived, by the fetch or as an update. */
export function withUpdates(fetched: SheetView | undefined, received: SheetUpdates | undefined) {
  let sheet = fetched;
  for (const update of received?.updates ?? []) {
    if (sheet && update.version < sheet.version) continue;
    if (!update.partial) sheet = update;
    else if (sheet) {
      const slots = slotsIn(update);
      const others = sheet.picks.filter(({ slot }) => !slots.has(slot));
      sheet = { ...update, partial: false, picks: [...others, ...update.picks] };
    }
  }
  return sheet;
}
