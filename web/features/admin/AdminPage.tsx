import { WhatNeedsMe } from './WhatNeedsMe.tsx';
import { useNavigate } from '@tanstack/react-router';
import { ClipboardList } from 'lucide-react';
import { isEnded } from '#domain/pools/status.ts';
import type { PoolView } from '#domain/protocol/pool-views.ts';
import { api } from '#web/live/api.ts';
import { useLobby, usePool } from '#web/live/hooks.ts';
import { useLoad } from '#web/live/use-load.ts';
import { ButtonLink } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { Options, SelectField } from '#web/ui/fields.tsx';
import { PageHeader } from '#web/ui/Page.tsx';
import { Empty, Loading } from '#web/ui/states.tsx';
import { OpenDisputes } from '../disputes/OpenDisputes.tsx';
import { PoolNotices } from '../pools/PoolNotices.tsx';
import { StatusBadge } from '../pools/status.tsx';
import { HelpCard } from '../results/HelpCard.tsx';
import { PoolResults } from '../results/PoolResults.tsx';
import { ResultsWeek, useResultsWeek } from '../results/ResultsWeek.tsx';
import { adminOnly } from './AdminOnly.tsx';
import { SettleNow } from './SettleNow.tsx';

const MOST_LISTED = 1000;

/** A page may hold fewer pools than were asked for, so this reads until it has enough. */
async function poolsWith(status: PoolView['status']) {
  const listed: PoolView[] = [];
  let cursor: string | undefined;
  do {
    const query = { status, cursor, limit: MOST_LISTED - listed.length };
    const { pools, nextCursor } = await api('GET /api/pools', { query });
    listed.push(...pools);
    cursor = nextCursor ?? undefined;
  } while (cursor && listed.length < MOST_LISTED);
  return listed;
}

/** This includes private pools, which the lobby never lists. */
const poolsInPlay = async () =>
  (await Promise.all([poolsWith('settling'), poolsWith('active')])).flat();

function Administration({ poolId }: { poolId: string | undefined }) {
  const navigate = useNavigate();
  const lobby = useLobby();
  const listed = useLoad('pools', `${lobby.epoch} ${lobby.state?.pools[0]?.id}`, poolsInPlay);
  const { state, refusal } = usePool(poolId);
  const picker = useResultsWeek(state);
  const { week } = picker;
  const pools = new Map(
    [...(listed.data ?? []), ...(state ? [state.pool] : [])].map((pool) => [pool.id, pool]),
  );

  return (
    <>
      <PageHeader title="Pool Administration">
        Enter results, and every screen updates at once.
      </PageHeader>
      <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-[minmax(0,1fr)_20rem]">
        <div className="space-y-5">
          {!poolId && <WhatNeedsMe />}
          <OpenDisputes version={state?.pool.version} />
          <Card title="Pool and Week" aside={state && <StatusBadge pool={state.pool} />}>
            <div className="grid gap-3 sm:grid-cols-[2fr_1fr]">
              <SelectField
                label="Pool"
                error={refusal ? 'Pool not found' : listed.error}
                value={poolId ?? ''}
                onChange={({ target }) =>
                  void navigate({ to: '/admin', search: { pool: target.value || undefined } })
                }
              >
                <option value="">Select a pool</option>
                <Options
                  of={[...pools.values()].map(({ id, name, type }) => [id, `${name} (${type})`])}
                />
              </SelectField>
              <ResultsWeek {...picker} />
            </div>
            {state && (
              <div className="flex flex-wrap gap-2">
                <ButtonLink to="/pools/$id" params={{ id: state.pool.id }} size="small">
                  View Pool
                </ButtonLink>
                {!isEnded(state.pool.status) && <SettleNow pool={state.pool} />}
              </div>
            )}
          </Card>
          {state && <PoolNotices state={state} />}
          {state && <PoolResults key={`${poolId} ${week}`} state={state} week={week} />}
          {poolId && !state && !refusal && <Loading>Loading pool details...</Loading>}
          {(!poolId || refusal) && (
            <Empty icon={ClipboardList} title="Select a pool to manage">
              Choose a pool and week to process weekly results
            </Empty>
          )}
        </div>
        <HelpCard firstStep="Select the pool and the week." pool={state?.pool} />
      </div>
    </>
  );
}

export const AdminPage = adminOnly(Administration);
