import { Trophy } from 'lucide-react';
import { formatSats } from '#domain/money/sats.ts';
import type { LeaderboardView } from '#domain/protocol/pool-views.ts';
import { formatNumber } from '#domain/text.ts';
import { formatPoints } from './StandingList.tsx';

export function Champion({ leaderboard: { entries, leaders } }: { leaderboard: LeaderboardView }) {
  const champions = entries.filter(({ rank }) => rank === 1);
  return (
    <section
      aria-label="Pool champion"
      className="animate-rise space-y-3 rounded-3xl border border-accent bg-linear-to-b from-orange-wash to-surface p-6 text-center"
    >
      <span className="inline-block rounded-full bg-accent p-3.5 text-2xl text-on-accent">
        <Trophy />
      </span>
      <h2 className="text-sm font-extrabold tracking-widest text-orange">
        {leaders > 1 ? 'POOL CHAMPIONS' : 'POOL CHAMPION'}
      </h2>
      <ul className="flex flex-wrap justify-center gap-x-10 gap-y-3">
        {champions.map(({ entryId, username, teamName, score, prize }) => (
          <li key={entryId} className="min-w-0">
            <p className="text-2xl font-extrabold">{teamName ?? username}</p>
            {teamName && <p className="text-muted">{username}</p>}
            <p className="text-muted">
              {formatPoints(score)} ·{' '}
              <span className="font-bold text-ink">{formatSats(prize)}</span>
            </p>
          </li>
        ))}
      </ul>
      {leaders > champions.length && (
        <p className="text-muted">
          and {formatNumber(leaders - champions.length)} more, listed below
        </p>
      )}
    </section>
  );
}
