import { Fragment, useState, type ReactNode } from 'react';
import type { FileNotes } from '#domain/protocol/tables.ts';
import { Button } from '#web/ui/Button.tsx';
import { ErrorNotice } from '#web/ui/Notice.tsx';
import { FileSource, type SourceTexts } from './FileSource.tsx';
import { Questions } from './Questions.tsx';
import { ReadingTable } from './ReadingTable.tsx';
import { RowProblems } from './RowProblems.tsx';
import { useFileReading, type FileRequest } from './use-file-reading.ts';

interface FinishedReading {
  sent: FileRequest;
  /** This is true while a newer reading is on its way, so that this one must not be used. */
  waiting: boolean;
  /** This hides the reading once it has been used. Its problems stay, to be fixed by hand. */
  done: () => void;
}

interface FileImportProps<Found> extends SourceTexts {
  send: (sent: FileRequest) => Promise<Found>;
  /** This is drawn only once every question about the file has been answered. */
  children: (found: Found, settled: FinishedReading) => ReactNode;
}

export function FileImport<Found extends FileNotes>({
  send,
  children,
  ...texts
}: FileImportProps<Found>) {
  const { outcome, answers, waiting, start, answer } = useFileReading(send);
  const { found, fault, reading, asked = [] } = outcome ?? {};
  const [used, setUsed] = useState<number>();
  const inUse = outcome !== undefined && outcome.serial !== used;
  const settled = outcome && found?.questions.length === 0;
  return (
    <>
      <FileSource {...texts} busy={waiting && !outcome} onFile={start} />
      {fault && (
        <ErrorNotice>
          {fault}
          {reading && '. You can change how it is read below.'}
        </ErrorNotice>
      )}
      {reading && inUse && <ReadingTable reading={reading} answers={answers} onAnswer={answer} />}
      {inUse && <Questions asked={asked} answers={answers} onAnswer={answer} />}
      {settled && (
        <Fragment key={outcome.serial}>
          <RowProblems problems={found.problems.filter(({ kept }) => !kept)} fate="left out" />
          <RowProblems problems={found.problems.filter(({ kept }) => kept)} fate="to check" />
          {inUse &&
            children(found, { sent: outcome.sent, waiting, done: () => setUsed(outcome.serial) })}
        </Fragment>
      )}
    </>
  );
}

interface TakeButtonProps extends Pick<FinishedReading, 'waiting' | 'done'> {
  /** The label is undefined when the file held nothing to import. */
  label: string | undefined;
  onTake: () => void;
}

export const TakeButton = ({ label, waiting, done, onTake }: TakeButtonProps) => (
  <Button
    variant="primary"
    className="w-full"
    disabled={waiting || !label}
    onClick={() => {
      done();
      onTake();
    }}
  >
    {label ?? 'Nothing to Import'}
  </Button>
);
