import { clsx } from 'clsx';
import { Check, Copy } from 'lucide-react';
import { useRef } from 'react';
import { Button } from './Button.tsx';
import { CONTROL } from './fields.tsx';
import { useCopy } from './use-copy.ts';

export function CopyButton({ copied, copy }: ReturnType<typeof useCopy>) {
  return (
    <Button className="shrink-0" onClick={copy}>
      {copied ? <Check /> : <Copy />}
      <span aria-live="polite">{copied ? 'Copied' : 'Copy'}</span>
    </Button>
  );
}

export function CopyField({ label, text }: { label: string; text: string }) {
  const input = useRef<HTMLInputElement>(null);
  const clipboard = useCopy(text, () => input.current?.select());
  return (
    <div className="flex gap-2">
      <input
        ref={input}
        readOnly
        aria-label={label}
        value={text}
        className={clsx(CONTROL, 'truncate font-mono text-sm')}
      />
      <CopyButton {...clipboard} />
    </div>
  );
}
