import { ClipboardPaste, Upload } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { MAX_FILE_BYTES } from '#domain/files/rows.ts';
import { Button } from '#web/ui/Button.tsx';
import { TextAreaField } from '#web/ui/fields.tsx';
import { ErrorNotice } from '#web/ui/Notice.tsx';

export interface SourceTexts {
  label: string;
  hint: ReactNode;
  placeholder: string;
}

interface FileSourceProps extends SourceTexts {
  busy: boolean;
  onFile: (file: Blob) => void;
}

/** Pasted text stays in the box, so that a bad row can be corrected and read again. */
export function FileSource({ label, hint, placeholder, busy, onFile }: FileSourceProps) {
  const chooser = useRef<HTMLInputElement>(null);
  const [text, setText] = useState('');
  const [fault, setFault] = useState<string>();

  function read(file: Blob | undefined) {
    if (!file) return;
    if (file.size > MAX_FILE_BYTES) return setFault('The file is over the limit of 5 MB');
    setFault(undefined);
    onFile(file);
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
            // Clearing the input lets the same file be chosen again once it is corrected.
            target.value = '';
          }}
        />
      </div>
      <ErrorNotice>{fault}</ErrorNotice>
    </div>
  );
}
