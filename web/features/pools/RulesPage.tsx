import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { rulebook } from '#domain/pools/rulebook.ts';
import { usePool } from '#web/live/hooks.ts';
import { useSite } from '#web/live/site.ts';
import { CARD } from '#web/ui/Card.tsx';
import { PageHeader } from '#web/ui/Page.tsx';
import { Loading } from '#web/ui/states.tsx';
import { BackToPool } from './BackToPool.tsx';
import { JoinCard } from './JoinCard.tsx';
import { HouseRules } from './PoolFacts.tsx';
import { PoolNotFound } from './PoolNotFound.tsx';

const Part = ({ title, children }: { title: string; children: ReactNode }) => (
  <section
    aria-label={title}
    className="grid gap-x-6 gap-y-2 py-4 first:pt-0 last:pb-0 sm:grid-cols-[7rem_1fr]"
  >
    <h2 className="font-bold text-orange">{title}</h2>
    {children}
  </section>
);

export function RulesPage({ id }: { id: string }) {
  const { state, refusal } = usePool(id.toLowerCase());
  const site = useSite();
  if (refusal) return <PoolNotFound />;
  if (!state || !site) return <Loading>Loading pool details...</Loading>;

  const { pool, board, me } = state;
  return (
    <div className="mx-auto max-w-3xl space-y-5">
      <BackToPool id={id} />
      <PageHeader title={`Rules of ${pool.name}`}>
        {pool.type}. {pool.summary}
      </PageHeader>
      <div className={clsx(CARD, 'divide-y')}>
        {rulebook(pool, board, site).map(({ title, rules }) => (
          <Part key={title} title={title}>
            <ul className="list-disc space-y-1.5 pl-5 marker:text-edge">
              {rules.map((rule) => (
                <li key={rule}>{rule}</li>
              ))}
            </ul>
          </Part>
        ))}
        {pool.houseRules && (
          <Part title="House Rules">
            <div className="min-w-0 space-y-2">
              <HouseRules text={pool.houseRules} />
              <p className="text-sm text-muted">
                These are the commissioners' own words, and the site does not enforce them. Each
                change is in the pool's log.
              </p>
            </div>
          </Part>
        )}
      </div>
      {!me && pool.joinable && <JoinCard pool={pool} />}
    </div>
  );
}
