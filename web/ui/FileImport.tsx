import { ClipboardPaste, Upload } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { MAX_FILE_BYTES, type RowProblem } from '#domain/files/table.ts';
import { countOf } from '#domain/text.ts';
import { messageOf } from '#web/live/api.ts';
import { Button } from './Button.tsx';
import { TextAreaField } from './fields.tsx';
import { Notice } from './Notice.tsx';

const PROBLEMS_SHOWN = 10;

interface RowProblemsProps {
  problems: readonly RowProblem[];
  fate?: string;
}

export function RowProblems({ problems, fate = 'left out' }: RowProblemsProps) {
  if (problems.length === 0) return null;
  const more = problems.length - PROBLEMS_SHOWN;
  return (
    <Notice tone="yellow" announce>
      <p className="font-semibold">
        {countOf(problems.length, 'row')} {fate}
      </p>
      <ul>
        {problems.slice(0, PROBLEMS_SHOWN).map(({ row, message }) => (
          <li key={`${row} ${message}`}>
            Row {row}: {message}
          </li>
        ))}
      </ul>
      {more > 0 && <p>And {countOf(more, 'other')}.</p>}
    </Notice>
  );
}

interface FileImportProps {
  label: string;
  hint: ReactNode;
  placeholder: string;
  /** Sends it to be read. */
  onFile: (file: Blob) => Promise<unknown>;
}

/** Takes a table by upload or by paste. What was pasted stays, so that a bad row can be put right. */
export function FileImport({ label, hint, placeholder, onFile }: FileImportProps) {
  const chooser = useRef<HTMLInputElement>(null);
  const [text, setText] = useState('');
  const [busy, setBusy] = useState(false);
  const [fault, setFault] = useState<string>();

  function read(file: Blob | undefined) {
    if (!file) return;
    if (file.size > MAX_FILE_BYTES) return setFault('The file is over the limit of 5 MB');
    setFault(undefined);
    setBusy(true);
    void onFile(file)
      .catch((error: unknown) => setFault(messageOf(error, 'The file could not be sent')))
      .finally(() => setBusy(false));
  }

  return (
    <div className="space-y-3">
      <TextAreaField
        label={label}
        hint={hint}
        placeholder={placeholder}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <div className="flex flex-wrap gap-2">
        <Button size="small" disabled={busy || !text.trim()} onClick={() => read(new Blob([text]))}>
          <ClipboardPaste /> Read Pasted Text
        </Button>
        <Button size="small" busy={busy && 'Reading...'} onClick={() => chooser.current?.click()}>
          <Upload /> Choose a File
        </Button>
        <input
          ref={chooser}
          type="file"
          hidden
          onChange={({ target }) => {
            read(target.files?.[0]);
            // So that the same file can be chosen again once it is mended.
            target.value = '';
          }}
        />
      </div>
      {fault && (
        <Notice tone="red" announce>
          {fault}
        </Notice>
      )}
    </div>
  );
}
