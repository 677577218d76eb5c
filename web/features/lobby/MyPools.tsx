import { BellRing } from 'lucide-react';
import { useId } from 'react';
import type { Win } from '#domain/protocol/reminders.ts';
import { Button, ButtonLink } from '#web/ui/Button.tsx';
import { Awaiting } from '#web/ui/states.tsx';
import { MyPoolCard } from './MyPoolCard.tsx';
import { MOST_SHOWN, type useMyPools } from './use-my-pools.ts';

export function MyPools({ mine, won }: { mine: ReturnType<typeof useMyPools>; won: Win[] }) {
  const headingId = useId();
  if (!mine.data) return <Awaiting load={mine}>Loading pools...</Awaiting>;
  const { pools, nextCursor } = mine.data;
  if (pools.length === 0) return null;
  return (
    <section aria-labelledby={headingId} className="space-y-3">
      <div className="flex items-center justify-between gap-2">
        <h2 id={headingId} className="text-xl font-bold">
          My pools
        </h2>
        <ButtonLink to="/settings" hash="reminders" variant="quiet" size="small">
          <BellRing /> Reminders
        </ButtonLink>
      </div>
      <ul className="grid gap-3 sm:grid-cols-2 lg:grid-cols-3">
        {pools.map((pool) => (
          <MyPoolCard
            key={pool.id}
            listed={pool}
            win={won.find(({ poolId }) => poolId === pool.id)}
            onMoved={mine.reload}
          />
        ))}
      </ul>
      {nextCursor && pools.length < MOST_SHOWN && (
        <Button className="w-full" onClick={mine.showMore}>
          Show more of my pools
        </Button>
      )}
    </section>
  );
}
