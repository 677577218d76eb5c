import { Link } from '@tanstack/react-router';
import { Hourglass } from 'lucide-react';
import { isCreatorOrAdmin } from '#domain/pools/roles.ts';
import { isEnded } from '#domain/pools/status.ts';
import type { PoolView } from '#domain/protocol/pool-views.ts';
import { useCurrentUser } from '#web/live/current-user.ts';
import { buttonClass } from '#web/ui/Button.tsx';
import { Empty } from '#web/ui/states.tsx';

export function NoTeams({ pool: { id, creatorId, status } }: { pool: PoolView }) {
  const user = useCurrentUser();
  const mine = isCreatorOrAdmin(user, { creatorId }) && !isEnded(status);
  const add = mine && (
    <Link to="/edit-pool/$id" params={{ id }} className={buttonClass({ variant: 'primary' })}>
      Add the Teams
    </Link>
  );
  return (
    <Empty icon={Hourglass} title="The teams are not in yet" action={add}>
      {mine
        ? 'Nobody can pick until they are. Entrants are told as soon as you add them.'
        : "The pool's creator adds them, and entrants are told at once."}
    </Empty>
  );
}
