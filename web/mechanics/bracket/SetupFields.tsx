import { useFormContext, useWatch } from 'react-hook-form';
import { readField, regionsOf } from '#domain/mechanics/bracket/field.ts';
import { formatOf } from '#domain/mechanics/bracket/formats.ts';
import type { SeededTeam } from '#domain/mechanics/bracket/tree.ts';
import { typeOf } from '#domain/pool-types/registry.ts';
import { foldName } from '#domain/text.ts';
import { usePoolForm } from '#web/features/pool-form/values.ts';
import { CONTROL, SelectField } from '#web/ui/fields.tsx';
import { faultsOf } from '#web/ui/forms.ts';
import { Notice } from '#web/ui/Notice.tsx';
import { SetupCard, useTeams } from '../one-sheet/SetupCard.tsx';

const EXAMPLES = {
  region: 'East, 1, Duke\nEast, 2, Alabama\nEast, 16, American / Mount St. Mary’s',
  conference: 'East, 1, Cavaliers\nEast, 2, Celtics\nWest, 1, Thunder',
};

const placeOf = ({ region, seed }: SeededTeam) => `${foldName(region)} ${seed}`;
const regionKeys = (teams: SeededTeam[]) => [
  ...new Set(teams.map(({ region }) => foldName(region))),
];

export default function SetupFields() {
  const pairing = useFormContext<{ setup: { paired?: boolean } }>();
  const paired = useWatch({ control: pairing.control, name: 'setup.paired' }) ?? true;
  const form = usePoolForm();
  const format = formatOf(typeOf(form.getValues()));
  const [teams, setTeams] = useTeams<SeededTeam>();
  const regions = regionsOf(teams);
  const names = regions.map(([first]) => first?.region ?? '');
  const seeds = format.seeds.toSorted((a, b) => a - b);
  const [fault] = Object.values(faultsOf(() => teams.length > 0 && readField(format, teams)));

  /** In place, since the order of the regions says which of them meet. */
  function rename(at: number, seed: number, text: string) {
    const pair = text
      .split('/')
      .map((team) => ({ region: names[at] ?? '', seed, team: team.trim() }));
    const named = pair.filter(({ team }) => team);
    setTeams(
      regions.flatMap((own, index) =>
        index === at ? [...own.filter((team) => team.seed !== seed), ...named] : own,
      ),
    );
  }

  /** The order of a paste says nothing of the real pairing, so new regions must be asked about. */
  function takeRead(read: SeededTeam[]) {
    const [held, found] = [regionKeys(teams), regionKeys(read)];
    const same = held.length === found.length && found.every((key) => held.includes(key));
    const order = ({ region }: SeededTeam) => held.indexOf(foldName(region));
    if (!same && format.regions === 4) pairing.setValue('setup.paired', false);
    setTeams(same ? read.toSorted((a, b) => order(a) - order(b)) : read);
  }

  function pairWithFirst(at: number) {
    const [first = [], ...others] = regions;
    pairing.setValue('setup.paired', true);
    setTeams([first, ...others.splice(at - 1, 1), ...others].flat());
  }

  return (
    <SetupCard
      title="The Field"
      hint={`One team a line: ${format.regionNoun}, seed, name. Write a play-in pair as "A / B".`}
      placeholder={format.league ? EXAMPLES.conference : EXAMPLES.region}
      places={format.regions * seeds.length}
      placeOf={placeOf}
      onRead={takeRead}
      caution="A change of field may clear picks. Each pick follows its team, even if you correct its spelling, and is cleared if it no longer fits."
    >
      {format.regions === 4 && regions.length === 4 && (
        <SelectField
          label={`In the Final Four, ${names[0]} plays`}
          hint={`${paired ? `And ${names[2]} plays ${names[3]}. ` : ''}Check the real bracket: this cannot change once picks lock.`}
          error={pairing.getFieldState('setup.paired', pairing.formState).error?.message}
          value={paired ? 1 : ''}
          onChange={({ target }) => pairWithFirst(Number(target.value))}
        >
          {!paired && <option value="">Choose a region</option>}
          {names.slice(1).map((name, at) => (
            <option key={name} value={at + 1}>
              {name}
            </option>
          ))}
        </SelectField>
      )}
      <div className="grid gap-4 sm:grid-cols-2">
        {regions.slice(0, format.regions * 2).map((own, at) => (
          <fieldset key={names[at]} className="min-w-0 space-y-1">
            <legend className="font-bold">{names[at]}</legend>
            {seeds.map((seed) => {
              const label = own
                .flatMap((team) => (team.seed === seed ? team.team : []))
                .join(' / ');
              return (
                <div key={`${seed} ${label}`} className="flex items-center gap-2">
                  <span className="w-5 shrink-0 text-right text-sm text-muted">{seed}</span>
                  <input
                    aria-label={`${names[at]} ${seed} seed`}
                    className={`${CONTROL} min-h-9!`}
                    defaultValue={label}
                    onBlur={({ target }) =>
                      target.value !== label && rename(at, seed, target.value)
                    }
                    onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
                  />
                </div>
              );
            })}
          </fieldset>
        ))}
      </div>
      {teams.length > 0 && (fault || paired) && !form.formState.errors.setup?.teams && (
        <Notice tone={fault ? 'yellow' : 'green'}>{fault ?? 'The field is complete'}.</Notice>
      )}
    </SetupCard>
  );
}
