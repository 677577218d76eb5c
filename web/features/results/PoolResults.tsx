import { Link } from '@tanstack/react-router';
import { Suspense } from 'react';
import { hasSquares } from '#domain/pool-types/registry.ts';
import { isEnded } from '#domain/pools/status.ts';
import { countOf } from '#domain/text.ts';
import type { PoolState } from '#web/live/hooks.ts';
import { screensOf } from '#web/mechanics/registry.ts';
import { Badge } from '#web/ui/Badge.tsx';
import { Card } from '#web/ui/Card.tsx';
import { Notice } from '#web/ui/Notice.tsx';
import { Loading } from '#web/ui/states.tsx';
import { useGrid } from '../picks/use-grid.ts';
import { PicksPreview } from './PicksPreview.tsx';

export function PoolResults({ state, week }: { state: PoolState; week: string }) {
  const { ResultsForm, PickVerdict, MemberPicks, previewsByEntrant } = screensOf(state.pool);
  const grid = useGrid(state, (!hasSquares(state.pool) && week) || undefined);
  const whole = !grid.data?.hidden && !grid.data?.nextCursor && grid.pages.number === 1;
  const hasFixtures = state.games.some((game) => game.week === week && game.fixtureId);
  const ended = isEnded(state.pool.status);
  const count = grid.data && !hasSquares(state.pool) && (
    <Badge tone="orange">{countOf(grid.data.submitted, 'pick submitted', 'picks submitted')}</Badge>
  );
  return (
    <>
      <Card
        title={hasSquares(state.pool) ? 'Scores' : `${week || state.pool.week} Picks & Results`}
        aside={count}
      >
        {ended && (
          <Notice announce>This pool has ended, so its results can no longer change.</Notice>
        )}
        {!ended && hasFixtures && state.may.includes('overrule') && (
          <Notice tone="blue">
            These are real fixtures. A result entered here is for this pool alone; on{' '}
            <Link to="/admin/fixtures" className="font-semibold underline">
              Fixtures
            </Link>{' '}
            it reaches every pool.
          </Notice>
        )}
        <fieldset disabled={ended} className="min-w-0 space-y-4">
          <Suspense fallback={<Loading>Loading results...</Loading>}>
            <ResultsForm state={state} week={week} picks={whole ? grid.data?.picks : undefined} />
          </Suspense>
        </fieldset>
      </Card>
      {!state.may.includes('see_unlocked_picks') ? null : previewsByEntrant ? (
        <Suspense>{MemberPicks && <MemberPicks state={state} />}</Suspense>
      ) : (
        <PicksPreview
          pool={state.pool}
          grid={grid}
          week={week || state.pool.week}
          PickVerdict={PickVerdict}
        />
      )}
    </>
  );
}
