import { Radio } from 'lucide-react';
import { useState } from 'react';
import { leagueOfType } from '#domain/files/schedule/team-names.ts';
import { COMPETITION_IDS, COMPETITIONS, type Competition } from '#domain/fixtures/competitions.ts';
import { typeOf } from '#domain/pool-types/registry.ts';
import type { FileGame } from '#domain/protocol/files.ts';
import { DAY } from '#domain/time/display.ts';
import { toLocalText } from '#domain/time/instants.ts';
import { api } from '#web/live/api.ts';
import { serverNow } from '#web/live/clock.ts';
import { Button } from '#web/ui/Button.tsx';
import { Options, SelectField, TextField } from '#web/ui/fields.tsx';
import { Notice } from '#web/ui/Notice.tsx';
import { useAction } from '#web/ui/toast.ts';
import { ImportPanel } from './ImportPanel.tsx';
import { Preview, type PreviewOptions } from './Preview.tsx';

interface FeedScheduleProps extends PreviewOptions {
  poolType: string;
}

function competitionsFor(poolType: string): Competition[] {
  const { competition } = typeOf({ poolType });
  const league = competition ?? leagueOfType(poolType);
  const fitting = COMPETITION_IDS.filter((id) =>
    [id, COMPETITIONS[id].sport].some((name) => name === league),
  );
  return fitting.length > 0 ? fitting : COMPETITION_IDS;
}

const daysOn = (days: number) => toLocalText(new Date(serverNow() + days * DAY)).slice(0, 10);

function Panel({ poolType, ...preview }: FeedScheduleProps & { onDone: () => void }) {
  const offered = competitionsFor(poolType);
  const [asked, ask] = useState(() => ({
    league: offered[0] ?? 'nfl',
    from: daysOn(0),
    to: daysOn(13),
  }));
  const [found, setFound] = useState<{ asked: typeof asked; games: FileGame[] }>();
  const { busy, run } = useAction('No schedule', 'The schedule could not be fetched.');
  const games = found?.asked === asked ? found.games : undefined;
  const edit = (field: keyof typeof asked) => ({
    value: asked[field],
    onChange: ({ target }: { target: { value: string } }) =>
      ask({ ...asked, [field]: target.value }),
  });
  const find = async () =>
    setFound({ asked, games: (await api('POST /api/schedules/feed', { body: asked })).games });

  return (
    <>
      <div className="grid gap-3 sm:grid-cols-3">
        <SelectField label="League" {...edit('league')}>
          <Options of={offered.map((id) => [id, COMPETITIONS[id].name])} />
        </SelectField>
        <TextField label="From" type="date" {...edit('from')} />
        <TextField label="To" type="date" {...edit('to')} />
      </div>
      <Button className="w-full" busy={busy && 'Fetching...'} onClick={() => run(find)}>
        Find Games
      </Button>
      {games?.length === 0 && <Notice announce>There are no games on those days.</Notice>}
      {games && games.length > 0 && <Preview games={games} disabled={false} {...preview} />}
    </>
  );
}

/** Games that come from the score feed get their results from it too. */
export const FeedSchedule = (props: FeedScheduleProps) => (
  <ImportPanel icon={Radio} label="Add Games with Live Scores">
    {(close) => <Panel {...props} onDone={close} />}
  </ImportPanel>
);
