import { Trophy, Users } from 'lucide-react';

export const MAIN_LINKS = [
  { to: '/join-pool', label: 'Join Pool', icon: Users },
  { to: '/leaderboard', label: 'Leaderboard', icon: Trophy },
] as const;

export const MENU_PANEL = 'z-40 animate-rise rounded-2xl border bg-surface shadow-xl outline-none';
