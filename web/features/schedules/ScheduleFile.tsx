import { FileUp } from 'lucide-react';
import { api } from '#web/live/api.ts';
import { FileImport } from '../files/FileImport.tsx';
import { ImportPanel } from './ImportPanel.tsx';
import { Preview, type PreviewOptions } from './Preview.tsx';

const EXAMPLES = {
  Schedule: 'week, date, time, away, home\n1, 2026-09-13, 13:00, Bears, Lions',
  Scores: 'date, away, away score, home, home score\n2026-09-13, Bears, 17, Lions, 24',
};

interface ScheduleFileProps extends PreviewOptions {
  noun: keyof typeof EXAMPLES;
  /** The type tells the reader which league's teams the file names. */
  poolType: string | undefined;
}

function Panel({ noun, poolType, ...preview }: ScheduleFileProps & { onDone: () => void }) {
  // A schedule's scores are not used, so nothing is asked about them.
  const given = { poolType, ...(noun === 'Schedule' && { scores: 'ignore' }) };
  return (
    <FileImport
      label={`Paste the ${noun.toLowerCase()}`}
      hint="A row a game, under headings for the date and the teams. CSV, .xlsx, JSON and calendar (.ics) files work too."
      placeholder={EXAMPLES[noun]}
      send={({ file, query }) =>
        api('POST /api/schedules/preview', { query: { ...given, ...query }, file })
      }
    >
      {({ games }, { waiting }) =>
        games.length > 0 && <Preview games={games} disabled={waiting} {...preview} />
      }
    </FileImport>
  );
}

export const ScheduleFile = (props: ScheduleFileProps) => (
  <ImportPanel icon={FileUp} label={`Import ${props.noun} from a File`}>
    {(close) => <Panel key={props.poolType} {...props} onDone={close} />}
  </ImportPanel>
);
