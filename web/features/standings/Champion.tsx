import { Trophy } from 'lucide-react';
import { formatSats } from '#domain/money/sats.ts';
import type { LeaderboardView } from '#domain/protocol/pool-views.ts';
import { formatNumber, formatPoints } from '#domain/text.ts';
import { ownerBeside } from '#web/features/picks/EntrantName.tsx';

const MOST_NAMED = 4;

export function Champion({ leaderboard, free }: { leaderboard: LeaderboardView; free: boolean }) {
  const { entries, leaders } = leaderboard;
  const champions = entries.filter(({ rank }) => rank === 1).slice(0, MOST_NAMED);
  return (
    <section
      aria-label="Pool champion"
      className="flex animate-rise items-center gap-4 rounded-2xl border border-accent bg-linear-to-r from-orange-wash to-surface p-4 sm:gap-5 sm:p-5"
    >
      <span className="rounded-full bg-accent p-3.5 text-2xl text-on-accent sm:text-3xl">
        <Trophy />
      </span>
      <div className="min-w-0 space-y-0.5">
        <h2 className="text-xs font-extrabold tracking-widest text-orange">
          {leaders > 1 ? 'POOL CHAMPIONS' : 'POOL CHAMPION'}
        </h2>
        <ul className="flex flex-wrap gap-x-10 gap-y-2">
          {champions.map(({ entryId, username, teamName, score, prize }) => (
            <li key={entryId} className="min-w-0">
              <p className="text-xl font-extrabold sm:text-2xl">{teamName ?? username}</p>
              {ownerBeside({ username, teamName }) && (
                <p className="text-sm text-muted">{username}</p>
              )}
              <p className="text-muted">
                {formatPoints(score)}
                {!free && (
                  <>
                    {' '}
                    · <span className="font-bold text-green">{formatSats(prize)}</span>
                  </>
                )}
              </p>
            </li>
          ))}
        </ul>
        {leaders > champions.length && (
          <p className="text-sm text-muted">
            and {formatNumber(leaders - champions.length)} more, listed below
          </p>
        )}
      </div>
    </section>
  );
}
