import { Hourglass } from 'lucide-react';
import { typeOf } from '#domain/pool-types/registry.ts';
import { isEnded } from '#domain/pools/status.ts';
import { capitalised } from '#domain/text.ts';
import type { PoolState } from '#web/live/hooks.ts';
import { ButtonLink } from '#web/ui/Button.tsx';
import { Empty } from '#web/ui/states.tsx';

export function NoTeams({ state: { pool, may } }: { state: PoolState }) {
  const mayAdd = may.includes('edit_games') && !isEnded(pool.status) && !pool.tournament;
  const listed = typeOf(pool).mechanic === 'questions' ? 'questions' : 'teams';
  const add = mayAdd && (
    <ButtonLink to="/edit-pool/$id" params={{ id: pool.id }} variant="primary">
      Add the {capitalised(listed)}
    </ButtonLink>
  );
  return (
    <Empty icon={Hourglass} title={`The ${listed} are not in yet`} action={add}>
      {mayAdd
        ? 'Nobody can pick until they are. Participants are told as soon as you add them.'
        : `${pool.tournament ? 'The site' : "The pool's creator"} adds them, and participants are told at once.`}
    </Empty>
  );
}
