import { Link } from '@tanstack/react-router';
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

export function SuspensionBanner({ reason }: { reason: string }) {
  return (
    <aside aria-label="Suspension" className="bg-red-wash px-4 py-2 text-center text-sm text-red">
      <b>Your account is suspended:</b> <bdi>{reason}</bdi>
      <span className="block">
        Your picks stand, and you can still{' '}
        <Link to="/wallet" className="font-semibold underline">
          withdraw your sats
        </Link>
        .
      </span>
    </aside>
  );
}

export function SiteFooter() {
  const { ageNotice, contact, hasTerms } = useSite() ?? {};
  if (!ageNotice && !contact && !hasTerms) return null;
  return (
    <footer className="mx-auto -mt-12 max-w-6xl space-y-1 px-4 pb-24 text-center text-xs text-muted">
      {ageNotice && <p>{ageNotice}</p>}
      {contact && (
        <p>
          Contact: <bdi>{contact}</bdi>
        </p>
      )}
      {hasTerms && (
        <Link to="/terms" className="inline-block p-1 underline">
          Terms
        </Link>
      )}
    </footer>
  );
}
