import { useState } from 'react';
import type { UseFormReturn } from 'react-hook-form';
import { sameValue } from '#domain/pools/merge.ts';
import { weekNumber } from '#domain/pools/weeks.ts';
import { api } from '#web/live/api.ts';
import { serverNow } from '#web/live/clock.ts';
import { Confirm } from '#web/ui/Dialog.tsx';
import { useAction } from '#web/ui/toast.ts';
import { editGuard } from './edit-guard.ts';
import { mergeFile } from './merge-file.ts';
import type { NflSchedule } from './nfl-schedule.ts';
import { valuesFor, whatIsLeftToGive, type BegunOccasion, type Occasion } from './occasions.ts';
import type { PoolValues } from './values.ts';

/** Only bowls are taken from the feed, and not the last games of the regular season among them. */
async function gamesFromFeed(values: PoolValues, body: NonNullable<Occasion['fromFeed']>) {
  const { games } = await api('POST /api/schedules/feed', { body });
  const guard = editGuard(values.poolType, new Date(serverNow()));
  return mergeFile(
    values,
    games.filter(({ week }) => weekNumber(week) === null),
    games,
    guard,
  ).games;
}

/** Choosing an occasion fills the form afresh, so it asks first if that would lose games or teams. */
export function useOccasion(
  form: UseFormReturn<PoolValues>,
  schedule: NflSchedule,
  hasFeed: boolean,
) {
  const [occasion, setOccasion] = useState<BegunOccasion>();
  const [asking, setAsking] = useState<Occasion>();
  const [filled, setFilled] = useState<PoolValues>();
  const { busy, run } = useAction('No schedule', 'The games could not be fetched. Add them below.');

  function start(chosen: Occasion) {
    const values = { ...valuesFor(chosen, schedule), name: form.getValues('name') };
    function show() {
      form.reset(values);
      setFilled(structuredClone(values));
      setOccasion({ ...chosen, alsoAsks: whatIsLeftToGive(values) });
    }
    const { fromFeed } = chosen;
    if (!fromFeed || !hasFeed) return show();
    return run(() =>
      gamesFromFeed(values, fromFeed)
        .then((games) => (values.games = games))
        .finally(show),
    );
  }

  function choose(chosen: Occasion) {
    const { games, setup } = form.getValues();
    const own = !sameValue(
      [games, setup?.teams ?? []],
      [filled?.games ?? [], filled?.setup?.teams ?? []],
    );
    if (own) setAsking(chosen);
    else start(chosen);
  }

  const question = asking && (
    <Confirm
      title={`Start again with ${asking.title}?`}
      description="The games, teams or questions in the form are removed."
      action="Start Again"
      onConfirm={() => start(asking)}
      onClose={() => setAsking(undefined)}
    />
  );
  return { occasion, choose, question, fetching: busy, leave: () => setOccasion(undefined) };
}
