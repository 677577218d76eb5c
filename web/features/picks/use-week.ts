import { useState } from 'react';
import { weeksOf } from '#domain/pools/weeks.ts';

/**
 * The week starts as the first that holds a `wanted` item, or else the last. It then stays there,
 * because a lock or a result must not turn the page under someone's thumb.
 */
export function useWeek<Item extends { week: string }>(
  items: readonly Item[],
  wanted: (item: Item) => boolean,
) {
  const weeks = weeksOf(items);
  const suggested = weeksOf(items.filter(wanted))[0] ?? weeks.at(-1) ?? '';
  const [chosen, setWeek] = useState(suggested);
  return { weeks, week: weeks.includes(chosen) ? chosen : suggested, setWeek };
}
