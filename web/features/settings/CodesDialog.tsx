import { useBlocker } from '@tanstack/react-router';
import { Download } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { api } from '#web/live/api.ts';
import { Button, buttonClass } from '#web/ui/Button.tsx';
import { CopyButton } from '#web/ui/CopyField.tsx';
import { Dialog } from '#web/ui/Dialog.tsx';
import { Notice } from '#web/ui/Notice.tsx';
import { useAction } from '#web/ui/toast.ts';
import { useCopy } from '#web/ui/use-copy.ts';

interface CodesDialogProps {
  username: string;
  codes: string[];
  onClose: () => void;
}

export function CodesDialog({ username, codes, onClose }: CodesDialogProps) {
  const list = useRef<HTMLUListElement>(null);
  const [downloaded, setDownloaded] = useState(false);
  const [warned, setWarned] = useState(false);
  const text = [
    `Stackwins recovery codes for ${username} at ${location.origin}`,
    'Each works once, under "Forgot your password?" on the login page.',
    '',
    ...codes,
    '',
  ].join('\n');

  const clipboard = useCopy(
    text,
    () => list.current && getSelection()?.selectAllChildren(list.current),
  );
  const saved = clipboard.copied || downloaded;
  const { busy, run } = useAction('Your earlier codes still work', 'Could not reach the site.');
  const markSaved = () =>
    api('POST /api/auth/recovery-codes/saved', { body: { code: codes[0] ?? '' } });
  // Whoever has taken a copy may well leave without pressing anything more.
  const markCopied = useEffectEvent(() => run(markSaved));
  useEffect(() => {
    if (saved) markCopied();
  }, [saved]);
  const finish = () => run(() => markSaved().finally(onClose));
  // Going back, like a stray tap beside the dialog, must not lose the codes without a warning.
  useBlocker({
    disabled: saved || warned,
    shouldBlockFn: () => {
      setWarned(true);
      return true;
    },
  });

  return (
    <Dialog
      title="Save your recovery codes"
      description={`Each resets the password of ${username} once. Keep them private: they are shown only now.`}
      onClose={saved || warned ? onClose : () => setWarned(true)}
    >
      {warned && !saved && (
        <Notice tone="yellow" announce>
          You have not copied or downloaded these codes. If you leave now, any earlier codes keep
          working.
        </Notice>
      )}
      <ul
        ref={list}
        aria-label="Recovery codes"
        className="grid gap-1.5 rounded-xl bg-raised p-3 text-center font-mono text-sm sm:grid-cols-2"
      >
        {codes.map((code) => (
          <li key={code}>{code}</li>
        ))}
      </ul>
      <div className="grid grid-cols-2 gap-2">
        <CopyButton {...clipboard} />
        <a
          className={buttonClass()}
          download="stackwins-recovery-codes.txt"
          href={`data:text/plain;charset=utf-8,${encodeURIComponent(text)}`}
          onClick={() => setDownloaded(true)}
        >
          <Download /> Download
        </a>
        <Button
          variant="primary"
          className="col-span-2"
          busy={busy && !saved && 'Saving...'}
          onClick={finish}
        >
          I Have Saved Them
        </Button>
      </div>
    </Dialog>
  );
}
