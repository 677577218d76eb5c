import { create } from 'zustand';
import { isTimeZone, POOL_TIME_ZONE, readTimesIn } from '#domain/time/display.ts';
import { api } from './api.ts';
import { currentUserId, currentUserStore, setCurrentUser } from './current-user.ts';

const KEY = 'timeZone';

/** An account's choice follows it to every device. A visitor's stays in this browser. */
function chosenZone() {
  const { user } = currentUserStore.getState();
  const zone = user ? user.timeZone : localStorage.getItem(KEY);
  return zone && isTimeZone(zone) ? zone : null;
}

const zoneStore = create<{ chosen: string | null }>(() => ({ chosen: null }));

function applyZone() {
  const chosen = chosenZone();
  if (chosen === zoneStore.getState().chosen) return;
  readTimesIn(chosen ?? POOL_TIME_ZONE);
  zoneStore.setState({ chosen });
}

applyZone();
currentUserStore.subscribe(applyZone);

/** This is null until the reader has chosen. A screen that calls it is drawn again at a change. */
export const useChosenZone = () => zoneStore(({ chosen }) => chosen);

export async function chooseZone(timeZone: string) {
  if (currentUserId())
    setCurrentUser((await api('PUT /api/auth/time-zone', { body: { timeZone } })).user);
  else localStorage.setItem(KEY, timeZone);
  applyZone();
}

export const deviceZone = () => new Intl.DateTimeFormat().resolvedOptions().timeZone;
export const cityOf = (zone: string) => zone.split('/').at(-1)?.replaceAll('_', ' ') ?? zone;
