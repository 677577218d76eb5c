import { clsx } from 'clsx';
import { Check, Copy } from 'lucide-react';
import { useRef, useState } from 'react';
import { Button } from './Button.tsx';
import { CONTROL } from './fields.tsx';

export function CopyField({ label, text }: { label: string; text: string }) {
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();

  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      setCopied(text);
    } catch {
      // A page that is not served over HTTPS has no clipboard. The user can copy a selection.
      input.current?.select();
    }
  }

  return (
    <div className="flex gap-2">
      <input
        ref={input}
        readOnly
        aria-label={label}
        value={text}
        className={clsx(CONTROL, 'truncate font-mono text-sm')}
      />
      <Button className="shrink-0" onClick={() => void copy()}>
        {copied === text ? <Check /> : <Copy />}
        {copied === text ? 'Copied' : 'Copy'}
      </Button>
    </div>
  );
}
