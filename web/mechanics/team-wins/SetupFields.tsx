import { compareText } from '#domain/collections.ts';
import { byFormat } from '#domain/mechanics/one-sheet/rules.ts';
import { PLAYOFF_TEAMS, type Club, type PlayoffTeam } from '#domain/mechanics/team-wins/scoring.ts';
import { typeOf } from '#domain/pool-types/registry.ts';
import { LEAGUE_TEAMS } from '#domain/sports/teams.ts';
import { TeamButton } from '#web/features/picks/TeamButton.tsx';
import { usePoolForm } from '#web/features/pool-form/values.ts';
import { TextField } from '#web/ui/fields.tsx';
import { SetupCard, useTeams } from '../one-sheet/SetupCard.tsx';

const CLUBS = LEAGUE_TEAMS.mlb.toSorted((a, b) => compareText(a.nickname, b.nickname));

const nameOf = ({ team }: PlayoffTeam) => team;

function LineFields() {
  const [clubs, setClubs] = useTeams<Club>();
  const set = (team: string, text: string) =>
    setClubs([
      ...clubs.filter((club) => club.team !== team),
      ...(text ? [{ team, line: Number(text) }] : []),
    ]);
  return (
    <SetupCard
      title="Win Totals"
      intro="Each club needs a line: the wins that it is expected to have, ending in .5. Paste them, or type them below."
      hint="One club a line, with its number."
      placeholder={'Dodgers 103.5\nYankees 91.5'}
      places={CLUBS.length}
      placeOf={nameOf}
      caution="Changing a club's line clears the picks on that club."
    >
      <div className="grid grid-cols-3 gap-x-3 gap-y-2 sm:grid-cols-5">
        {CLUBS.map(({ name, nickname }) => (
          <TextField
            key={name}
            label={nickname}
            className="[&_label]:truncate max-sm:[&_label]:text-xs"
            type="number"
            inputMode="decimal"
            step={1}
            min={0.5}
            value={clubs.find(({ team }) => team === name)?.line ?? ''}
            onChange={({ target }) => set(name, target.value)}
          />
        ))}
      </div>
    </SetupCard>
  );
}

function PlayoffTeamFields() {
  const [teams, setTeams] = useTeams<PlayoffTeam>();
  return (
    <SetupCard
      title="Playoff Teams"
      intro={`Players rank the ${PLAYOFF_TEAMS} teams in the playoffs. Paste them, or choose them below.`}
      hint="One team a line."
      placeholder={'Thunder\nCavaliers'}
      places={PLAYOFF_TEAMS}
      placeOf={nameOf}
      caution="Removing a team clears the value that each participant gave it."
    >
      <div className="grid grid-cols-2 gap-1.5 sm:grid-cols-3">
        {LEAGUE_TEAMS.nba.map(({ name }) => {
          const others = teams.filter(({ team }) => team !== name);
          const chosen = others.length < teams.length;
          return (
            <TeamButton
              key={name}
              team={name}
              league="nba"
              selected={chosen}
              onClick={() => setTeams(chosen ? others : [...teams, { team: name }])}
            />
          );
        })}
      </div>
    </SetupCard>
  );
}

const fieldsOf = byFormat({ 'over-under': <LineFields />, ranked: <PlayoffTeamFields /> });

export default function SetupFields() {
  return fieldsOf(typeOf(usePoolForm().getValues()));
}
