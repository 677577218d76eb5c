import { create } from 'zustand';
import type { UserView } from '#domain/protocol/accounts.ts';

const KEY = 'currentUser';

function isUser(value: unknown): value is UserView {
  const user = value as Partial<UserView> | null;
  return typeof user?.id === 'string';
}

function readStored(): UserView | null {
  const text = localStorage.getItem(KEY);
  if (text === null) return null;
  try {
    const stored: unknown = JSON.parse(text);
    if (isUser(stored)) return { ...stored, balance: Number(stored.balance) || 0 };
  } catch (error) {
    console.warn('Discarding the unreadable stored user', error);
  }
  localStorage.removeItem(KEY);
  return null;
}

function stateAsStored() {
  const user = readStored();
  return { user, known: user !== null };
}

/** This copy of the user is only for display. The server trusts the session cookie alone. */
export const currentUserStore = create<{
  user: UserView | null;
  /** This is false while no user is stored and the server has yet to say whose the cookie is. */
  known: boolean;
}>(stateAsStored);

export const useCurrentUser = () => currentUserStore(({ user }) => user);

export const currentUserId = () => currentUserStore.getState().user?.id;

export function setCurrentUser(user: UserView | null) {
  if (user) localStorage.setItem(KEY, JSON.stringify(user));
  else localStorage.removeItem(KEY);
  currentUserStore.setState({ user, known: true });
}

export function followOtherTabs() {
  window.addEventListener('storage', ({ key }) => {
    if (key === KEY || key === null) currentUserStore.setState(stateAsStored());
  });
}
