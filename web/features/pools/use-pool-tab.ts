import { useLocation } from '@tanstack/react-router';
import { useState } from 'react';
import type { PoolView } from '#domain/protocol/pool-views.ts';

export type TabId = 'picks' | 'leaderboard' | 'chat' | 'everyone' | 'details';

/** These addresses name a card inside a tab. */
const INSIDE: Partial<Record<string, TabId>> = { live: 'leaderboard', disputes: 'details' };

/** Once nothing is left to pick, or while games are on, people come for the table. */
const whatMattersNow = (pool: PoolView): TabId =>
  pool.live || (pool.startDate !== null && pool.nextLockAt === null) ? 'leaderboard' : 'picks';

/** The address names the tab. Without one, the first is chosen once, so that a kickoff changes nothing. */
export function usePoolTab(pool: PoolView, offered: readonly TabId[]) {
  const hash = useLocation({ select: (location) => location.hash });
  const [first] = useState(() => whatMattersNow(pool));
  const wanted = [INSIDE[hash] ?? hash, first].flatMap((name) =>
    offered.filter((id) => id === name),
  );
  return wanted[0] ?? 'picks';
}
