import type { SheetView } from '#domain/protocol/sheets.ts';

/** What has been heard of one sheet since the snapshot. Answers and events arrive in any order. */
export interface SheetNews {
  version: number;
  /** Oldest first, less any that a later one has made pointless. */
  updates: SheetView[];
}

const slotsIn = ({ picks }: SheetView) => new Set(picks.map(({ slot }) => slot));

function supersedes(later: SheetView, earlier: SheetView) {
  if (later.version < earlier.version) return false;
  if (!later.partial) return true;
  const slots = slotsIn(later);
  return earlier.partial && earlier.picks.every(({ slot }) => slots.has(slot));
}

export function withSheet(sheets: Record<string, SheetNews> = {}, sheet: SheetView) {
  const { version = 0, updates = [] } = sheets[sheet.poolId] ?? {};
  if (updates.some((held) => supersedes(held, sheet))) return sheets;
  const kept = updates.filter((held) => !supersedes(sheet, held));
  const news = {
    version: Math.max(version, sheet.version),
    updates: [...kept, sheet].toSorted((a, b) => a.version - b.version),
  };
  return { ...sheets, [sheet.poolId]: news };
}

/** Lays the news over the sheet that was fetched. Undefined until some whole sheet has arrived. */
export function upToDate(fetched: SheetView | undefined, news: SheetNews | undefined) {
  let sheet = fetched;
  for (const update of news?.updates ?? []) {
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
