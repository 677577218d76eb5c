import { summaryOf } from '#domain/mechanics/registry.ts';
import { rulebook } from '#domain/pools/rulebook.ts';
import { isInPlay } from '#domain/pools/status.ts';
import { usePool } from '#web/live/hooks.ts';
import { useSite } from '#web/live/site.ts';
import { Card } from '#web/ui/Card.tsx';
import { PageHeader } from '#web/ui/Page.tsx';
import { Loading } from '#web/ui/states.tsx';
import { BackToPool } from './BackToPool.tsx';
import { JoinCard } from './JoinCard.tsx';
import { PoolNotFound } from './PoolNotFound.tsx';

export function RulesPage({ id }: { id: string }) {
  const { state, refusal } = usePool(id.toLowerCase());
  const site = useSite();
  if (refusal) return <PoolNotFound />;
  if (!state || !site) return <Loading>Loading pool details...</Loading>;

  const { pool, board, me } = state;
  return (
    <div className="mx-auto max-w-3xl space-y-5">
      <PageHeader title={`Rules of ${pool.name}`} actions={<BackToPool id={id} />}>
        {pool.type}. {summaryOf(pool, pool.scoringRules)}
      </PageHeader>
      {rulebook(pool, board, site).map(({ title, rules }) => (
        <Card key={title} title={title}>
          <ul className="list-disc space-y-1.5 pl-5 marker:text-edge">
            {rules.map((rule) => (
              <li key={rule}>{rule}</li>
            ))}
          </ul>
        </Card>
      ))}
      {!me && isInPlay(pool.status) && <JoinCard pool={pool} />}
    </div>
  );
}
