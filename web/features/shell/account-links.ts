import { useNavigate } from '@tanstack/react-router';
import { CalendarCheck, Landmark, Settings, ShieldCheck, Wallet } from 'lucide-react';
import type { UserView } from '#domain/protocol/accounts.ts';
import { api } from '#web/live/api.ts';
import { setCurrentUser } from '#web/live/current-user.ts';
import { toast, useAction } from '#web/ui/toast.ts';

export const MAIN_LINKS = [
  { to: '/join-pool', label: 'Join Pool' },
  { to: '/leaderboard', label: 'Leaderboard' },
] as const;

const SETTINGS = { to: '/settings', label: 'Account Settings', icon: Settings } as const;
const ADMIN = { to: '/admin', label: 'Admin Panel', icon: ShieldCheck } as const;
const FIXTURES = { to: '/admin/fixtures', label: 'Fixtures', icon: CalendarCheck } as const;
const WALLET = { to: '/wallet', label: 'Wallet', icon: Wallet } as const;
const FUNDS = { to: '/admin/funds', label: 'Site Funds', icon: Landmark } as const;

export const accountLinks = (user: UserView) =>
  user.isAdmin ? [WALLET, SETTINGS, ADMIN, FIXTURES, FUNDS] : [WALLET, SETTINGS];

export function useLogOut() {
  const navigate = useNavigate();
  const { run } = useAction('Error', 'Could not log out. Please try again.');
  return () =>
    run(async () => {
      await api('POST /api/auth/logout');
      setCurrentUser(null);
      toast('Logged out successfully');
      await navigate({ to: '/auth', search: {}, ignoreBlocker: true });
    });
}
