import { FileUp } from 'lucide-react';
import { useRef, useState } from 'react';
import type { FileGame } from '#domain/protocol/files.ts';
import { Button } from '#web/ui/Button.tsx';
import { FileImport, RowProblems } from '#web/ui/FileImport.tsx';
import { Notice } from '#web/ui/Notice.tsx';
import { Preview, type PreviewOptions } from './Preview.tsx';
import { Questions } from './Questions.tsx';
import { useScheduleFile, type Hints } from './use-schedule-file.ts';

const EXAMPLES = {
  Schedule: 'week, date, time, away, home\n1, 2026-09-13, 13:00, Bears, Lions',
  Scores: 'date, away, away score, home, home score\n2026-09-13, Bears, 17, Lions, 24',
};

interface ScheduleFileProps extends Hints, PreviewOptions {
  /** What the file is wanted for. */
  noun?: keyof typeof EXAMPLES;
  /** Given the games of the chosen weeks, and then all of the file's. */
  onImport: (games: FileGame[], all: FileGame[]) => void;
}

function Panel({ noun = 'Schedule', poolType, league, ...preview }: ScheduleFileProps) {
  const { reading, waiting, fault, read, answer } = useScheduleFile({ poolType, league });
  const { games = [], problems = [], questions = [] } = reading?.preview ?? {};
  const settled = reading && questions.length === 0;
  return (
    <div className="w-full min-w-0 space-y-4 rounded-xl border p-3.5">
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
    </div>
  );
}

/** Games or scores from a file. Nothing is handed on while a question about the file is open. */
export function ScheduleFile({ onImport, ...props }: ScheduleFileProps) {
  const [open, setOpen] = useState(false);
  const toggle = useRef<HTMLButtonElement>(null);
  return (
    <div className="space-y-3">
      <Button ref={toggle} size="small" aria-expanded={open} onClick={() => setOpen(!open)}>
        <FileUp /> Import {props.noun ?? 'Schedule'} from a File
      </Button>
      {open && (
        <Panel
          key={props.poolType}
          {...props}
          onImport={(games, all) => {
            setOpen(false);
            toggle.current?.focus();
            onImport(games, all);
          }}
        />
      )}
    </div>
  );
}
