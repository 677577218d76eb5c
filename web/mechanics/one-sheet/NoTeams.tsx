import type { PoolState } from '#web/live/hooks.ts';
import { Link } from '@tanstack/react-router';
import { Hourglass } from 'lucide-react';
import { isEnded } from '#domain/pools/status.ts';
import { buttonClass } from '#web/ui/Button.tsx';
import { Empty } from '#web/ui/states.tsx';

export function NoTeams({ state: { pool, may } }: { state: PoolState }) {
  const mayAdd = may.includes('edit_games') && !isEnded(pool.status);
  const add = mayAdd && (
    <Link
      to="/edit-pool/$id"
      params={{ id: pool.id }}
      className={buttonClass({ variant: 'primary' })}
    >
      Add the Teams
    </Link>
  );
  return (
    <Empty icon={Hourglass} title="The teams are not in yet" action={add}>
      {mayAdd
        ? 'Nobody can pick until they are. Entrants are told as soon as you add them.'
        : "The pool's creator adds them, and entrants are told at once."}
    </Empty>
  );
}
