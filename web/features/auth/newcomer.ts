import { create } from 'zustand';
import { MINUTE } from '#domain/time/display.ts';
import { currentUserStore } from '#web/live/current-user.ts';

const PASSWORD_KEPT_MS = 5 * MINUTE;

interface Newcomer {
  isNew: boolean;
  /** This is kept briefly, and only in memory, so that the first recovery codes take one click. */
  password: string | null;
}

export const newcomerStore = create<Newcomer>(() => ({ isNew: false, password: null }));

export const endWelcome = () => newcomerStore.setState({ isNew: false, password: null });

export function welcome(password: string) {
  newcomerStore.setState({ isNew: true, password });
  setTimeout(() => newcomerStore.setState({ password: null }), PASSWORD_KEPT_MS);
}

currentUserStore.subscribe(({ user }, before) => {
  if (user?.id !== before.user?.id || user?.recoveryCodesLeft) endWelcome();
});
