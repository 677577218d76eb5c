import { FileUp } from 'lucide-react';
import { FileImport, RowProblems } from '#web/ui/FileImport.tsx';
import { Notice } from '#web/ui/Notice.tsx';
import { ImportPanel } from './ImportPanel.tsx';
import { Preview, type PreviewOptions } from './Preview.tsx';
import { Questions } from './Questions.tsx';
import { useScheduleFile } from './use-schedule-file.ts';

const EXAMPLES = {
  Schedule: 'week, date, time, away, home\n1, 2026-09-13, 13:00, Bears, Lions',
  Scores: 'date, away, away score, home, home score\n2026-09-13, Bears, 17, Lions, 24',
};

interface ScheduleFileProps extends PreviewOptions {
  /** What the file is wanted for. */
  noun: keyof typeof EXAMPLES;
  /** Tells whose teams the file names. */
  poolType: string | undefined;
}

function Panel({ noun, poolType, ...preview }: ScheduleFileProps & { onDone: () => void }) {
  const { reading, waiting, fault, read, answer } = useScheduleFile(poolType);
  const { games = [], problems = [], questions = [] } = reading?.preview ?? {};
  const settled = reading && questions.length === 0;
  return (
    <>
      <FileImport
        label={`Paste the ${noun.toLowerCase()}`}
        hint="A row a game, under headings for the date and the teams. CSV, .xlsx, JSON and calendar (.ics) files work too."
        placeholder={EXAMPLES[noun]}
        onFile={read}
      />
      {reading && <Questions asked={reading.asked} answers={reading.answers} onAnswer={answer} />}
      {fault && (
        <Notice tone="red" announce>
          {fault}
        </Notice>
      )}
      {settled && <RowProblems problems={problems.filter(({ kept }) => !kept)} />}
      {settled && <RowProblems problems={problems.filter(({ kept }) => kept)} fate="to check" />}
      {settled && games.length > 0 && (
        <Preview key={reading.serial} games={games} disabled={waiting} {...preview} />
      )}
    </>
  );
}

/** Games or scores from a file. Nothing is handed on while a question about the file is open. */
export const ScheduleFile = (props: ScheduleFileProps) => (
  <ImportPanel icon={FileUp} label={`Import ${props.noun} from a File`}>
    {(close) => <Panel key={props.poolType} {...props} onDone={close} />}
  </ImportPanel>
);
