import { Link } from '@tanstack/react-router';
import { CirclePlus, House, Wallet } from 'lucide-react';
import { MAIN_LINKS } from './menu.ts';

const [JOIN, LEADERBOARD] = MAIN_LINKS;
const LINKS = [
  { to: '/', label: 'Home', icon: House },
  JOIN,
  { to: '/create-pool', label: 'Create', icon: CirclePlus },
  LEADERBOARD,
  { to: '/wallet', label: 'Wallet', icon: Wallet },
] as const;

/** The theme gives its height as `--bottom-bar`, so that whatever sticks to the bottom sits above it. */
export const BottomBar = () => (
  <nav
    aria-label="Shortcuts"
    data-bottom-bar
    className="fixed inset-x-0 bottom-0 z-30 flex h-(--bottom-bar) border-t bg-surface pb-[env(safe-area-inset-bottom)] md:hidden"
  >
    {LINKS.map(({ to, label, icon: Icon }) => (
      <Link
        key={to}
        to={to}
        activeOptions={{ exact: true, includeSearch: false }}
        className="grid flex-auto place-content-center justify-items-center gap-0.5 text-[0.6875rem] font-semibold whitespace-nowrap text-muted -outline-offset-2 aria-[current]:text-orange"
      >
        <Icon className="text-lg" />
        {label}
      </Link>
    ))}
  </nav>
);
