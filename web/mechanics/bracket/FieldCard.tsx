import { useFormContext, useWatch } from 'react-hook-form';
import { readField, regionsOf } from '#domain/mechanics/bracket/field.ts';
import type { Format } from '#domain/mechanics/bracket/formats.ts';
import type { SeededTeam } from '#domain/mechanics/bracket/tree.ts';
import type { League } from '#domain/sports/teams.ts';
import { foldName } from '#domain/text.ts';
import { TeamNames } from '#web/features/pool-form/Options.tsx';
import { usePoolForm } from '#web/features/pool-form/values.ts';
import { Options, SelectField } from '#web/ui/fields.tsx';
import { faultsOf } from '#web/ui/forms.ts';
import { Notice } from '#web/ui/Notice.tsx';
import { SetupCard, useTeams } from '../one-sheet/SetupCard.tsx';
import { RegionFields } from './RegionFields.tsx';

const EXAMPLES: Partial<Record<League | 'regions' | 'undivided', string>> = {
  nfl: 'AFC, 1, Broncos\nAFC, 2, Patriots\nNFC, 1, Seahawks',
  undivided: '1, Indiana\n2, Ohio State\n3, Georgia',
  regions: 'East, 1, Duke\nEast, 2, Alabama\nEast, 16, American / Mount St. Mary’s',
  nba: 'East, 1, Cavaliers\nEast, 2, Celtics\nWest, 1, Thunder',
};

const placeOf = ({ region, seed }: SeededTeam) => `${foldName(region)} ${seed}`;
const regionKeys = (teams: SeededTeam[]) => [
  ...new Set(teams.map(({ region }) => foldName(region))),
];

function usualRegions({ onlyRegion, league }: Format) {
  if (onlyRegion) return [onlyRegion];
  return league === 'nfl' ? ['AFC', 'NFC'] : ['East', 'West', 'South', 'Midwest'];
}

/** Usual regions make up the number, and the order does not change as teams are typed. */
function regionsShown(held: string[], format: Format) {
  const [usualNames, wanted] = [usualRegions(format), format.regions];
  const rank = (name: string) =>
    usualNames.findIndex((usual) => foldName(usual) === foldName(name));
  const spare = usualNames.filter((_, at) => !held.some((name) => rank(name) === at));
  const count = Math.min(Math.max(held.length, wanted), 2 * wanted);
  return [...held, ...spare].slice(0, count).toSorted((a, b) => rank(a) - rank(b));
}

export function FieldCard({
  format,
  withoutDeadline,
}: {
  format: Format;
  withoutDeadline?: boolean;
}) {
  const pairing = useFormContext<{ setup: { paired?: boolean } }>();
  const paired = useWatch({ control: pairing.control, name: 'setup.paired' }) ?? true;
  const form = usePoolForm();

  const [teams, setTeams] = useTeams<SeededTeam>();
  const regions = regionsOf(teams);
  const names = regions.map(([first]) => first?.region ?? '');
  const seeds = format.seeds.toSorted((a, b) => a - b);
  const [fault] = Object.values(faultsOf(() => teams.length > 0 && readField(format, teams)));

  /** The region keeps its position, since the order of the regions says which of them meet. */
  function rename(region: string, seed: number, text: string) {
    const named = text
      .split('/')
      .map((team) => ({ region, seed, team: team.trim() }))
      .filter(({ team }) => team);
    const at = names.indexOf(region);
    const others = regions[at]?.filter((team) => team.seed !== seed) ?? [];
    takeTeams(regions.toSpliced(at < 0 ? regions.length : at, 1, [...others, ...named]).flat());
  }

  /** A file's order of regions says nothing of the real pairing, so new ones are asked about. */
  function takeTeams(read: SeededTeam[]) {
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
      intro={`${withoutDeadline ? "With the seeds, each round's matchups follow from the results. " : ''}Paste the teams, or open ${format.onlyRegion ? 'the list' : `each ${format.regionNoun}`} below and type them.`}
      withoutDeadline={withoutDeadline}
      hint={`One team a line: ${format.onlyRegion ? '' : `${format.regionNoun}, `}seed, name.${format.byes ? '' : ' Write a play-in pair as "A / B".'}`}
      placeholder={EXAMPLES[format.league ?? (format.onlyRegion ? 'undivided' : 'regions')] ?? ''}
      places={format.regions * seeds.length}
      placeOf={placeOf}
      onRead={takeTeams}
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
          <Options of={names.slice(1).map((name, at) => [at + 1, name])} />
        </SelectField>
      )}
      <div className="grid items-start gap-3 sm:grid-cols-2">
        {regionsShown(names, format).map((region) => (
          <RegionFields
            key={foldName(region)}
            region={region}
            seeds={seeds}
            teams={regions[names.indexOf(region)] ?? []}
            onName={(seed, text) => rename(region, seed, text)}
          />
        ))}
      </div>
      <TeamNames league={format.league} />
      {teams.length > 0 && (fault || paired) && !form.formState.errors.setup?.teams && (
        <Notice tone={fault ? 'yellow' : 'green'}>{fault ?? 'The field is complete'}.</Notice>
      )}
    </SetupCard>
  );
}
