import { WifiOff } from 'lucide-react';
import { useReconnecting } from '#web/live/connection.ts';
import { useSite } from '#web/live/site.ts';

export function PracticeBanner() {
  const site = useSite();
  if (!site?.practice) return null;
  return (
    <aside
      aria-label="Practice mode"
      className="bg-orange-wash px-4 py-1 text-center text-xs font-semibold text-orange"
    >
      {site.demo
        ? 'Demo: play money, simulated players and a replay of December 7, 2025'
        : 'Practice mode: these sats are play money'}
    </aside>
  );
}

export function ConnectionBanner() {
  const reconnecting = useReconnecting();
  return (
    <output className="block">
      {reconnecting && (
        <span className="flex items-center justify-center gap-2 bg-yellow-wash px-4 py-2 text-sm font-semibold text-yellow">
          <WifiOff />
          Reconnecting... This page may be out of date.
        </span>
      )}
    </output>
  );
}
