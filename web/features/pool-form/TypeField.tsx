import { useState } from 'react';
import { mechanicOf, summaryOf } from '#domain/mechanics/registry.ts';
import { POOL_TYPES, typeOf, type PoolTypeId } from '#domain/pool-types/registry.ts';
import { sameValue } from '#domain/pools/merge.ts';
import { capitalised, countOf } from '#domain/text.ts';
import { Options, SelectField } from '#web/ui/fields.tsx';
import { ChoiceDialog } from './ChoiceDialog.tsx';
import { withTypeDefaults, startingGames } from './defaults.ts';
import { useSchedule } from './nfl-schedule.ts';
import { usePoolForm, usePoolValues } from './values.ts';

/** The type changes only once its creator has said what becomes of the games or teams they gave. */
export function TypeField() {
  const form = usePoolForm();
  const schedule = useSchedule();
  const [poolType, scoring, lives, copyOf] = usePoolValues([
    'poolType',
    'scoring',
    'lives',
    'copyOf',
  ]);
  const [asking, setAsking] = useState<PoolTypeId>();

  function change(next: PoolTypeId, keepGames: boolean) {
    const values = form.getValues();
    const games = keepGames ? values.games : startingGames(next, schedule);
    const options = { keepFieldsRef: true, keepDefaultValues: true };
    form.reset(withTypeDefaults({ ...values, poolType: next, games }, schedule), options);
  }

  function choose(next: PoolTypeId) {
    const values = form.getValues();
    const loaded = withTypeDefaults(
      { ...values, games: startingGames(poolType, schedule) },
      schedule,
    ).games;
    const ownGames = values.games.length > 0 && !sameValue(values.games, loaded);
    if (ownGames || values.setup?.teams.length) setAsking(next);
    else change(next, false);
  }

  function question(next: PoolTypeId) {
    const { games, setup } = form.getValues();
    const [from, to] = [poolType, next].map((id) => typeOf({ poolType: id }).name);
    const listed = poolType === 'prop-sheet' ? 'question' : 'team';
    const [count, noun] =
      games.length > 0 ? [games.length, 'game'] : [setup?.teams.length ?? 0, listed];
    const held = countOf(count, noun);
    const canKeep = games.length > 0 && mechanicOf({ poolType: next }).usesGames;
    return (
      <ChoiceDialog
        title={`Change to ${to}?`}
        description={`The form holds ${held} for ${from}${canKeep ? '.' : `, which ${to} cannot use.`}`}
        answers={{
          [`Remove the ${capitalised(noun)}s`]: () => change(next, false),
          ...(canKeep ? { 'Keep the Games': () => change(next, true) } : { Cancel() {} }),
        }}
        onClose={() => setAsking(undefined)}
      />
    );
  }

  return (
    <>
      <SelectField
        label="Pool Type"
        hint={summaryOf({ poolType, lives }, scoring)}
        disabled={Boolean(copyOf)}
        value={poolType}
        onChange={({ target }) => choose(target.value as PoolTypeId)}
      >
        <Options of={Object.entries(POOL_TYPES).map(([id, { name }]) => [id, name])} />
      </SelectField>
      {asking && question(asking)}
    </>
  );
}
