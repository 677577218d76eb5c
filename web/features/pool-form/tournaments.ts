import { api } from '#web/live/api.ts';
import { useAccount } from '#web/live/hooks.ts';
import { useLoad } from '#web/live/use-load.ts';

/** An administrator's page is told of each change. Anyone else reads them as a form opens. */
export function useTournaments() {
  const { state, epoch } = useAccount();
  return useLoad('tournaments', `${epoch} ${state?.fixturesChangedAt}`, () =>
    api('GET /api/tournaments'),
  );
}
