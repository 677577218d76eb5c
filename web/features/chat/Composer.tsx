import { clsx } from 'clsx';
import { Megaphone, Send } from 'lucide-react';
import { useId, useState, type KeyboardEvent } from 'react';
import { MAX_MESSAGE_LENGTH, MAX_MESSAGE_LINES } from '#domain/pools/chat-limits.ts';
import { formatNumber } from '#domain/text.ts';
import { api, messageOf } from '#web/live/api.ts';
import { Button } from '#web/ui/Button.tsx';
import { CONTROL, SwitchField } from '#web/ui/fields.tsx';
import { ErrorNotice } from '#web/ui/Notice.tsx';

const LIMITS = `${formatNumber(MAX_MESSAGE_LENGTH)} characters, up to ${MAX_MESSAGE_LINES} lines`;

interface ComposerProps {
  poolId: string;
  mayAnnounce: boolean;
  onSent: () => void;
}

export function Composer({ poolId, mayAnnounce, onSent }: ComposerProps) {
  const countId = useId();
  const [text, setText] = useState('');
  const [announcement, setAnnouncement] = useState(false);
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<string>();

  async function send() {
    if (busy || text.trim() === '') return;
    setBusy(true);
    setFailure(undefined);
    try {
      await api('POST /api/pools/:id/chat', {
        params: { id: poolId },
        body: { text, announcement },
      });
      // Whatever was typed while the message was being sent stays in the box.
      setText((typed) => (typed.startsWith(text) ? typed.slice(text.length) : typed));
      setAnnouncement(false);
      onSent();
    } catch (error) {
      setFailure(messageOf(error, 'Could not send your message. Please try again.'));
    }
    setBusy(false);
  }

  function sendOnEnter(event: KeyboardEvent) {
    if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
    // A phone has no Shift+Enter, so there Enter starts a line.
    if (announcement || matchMedia('(pointer: coarse)').matches) return;
    event.preventDefault();
    void send();
  }

  const tooLong = text.length > MAX_MESSAGE_LENGTH;
  return (
    <div className="space-y-3">
      <div className="grid grid-cols-[1fr_auto] items-end gap-x-2 gap-y-1.5">
        <textarea
          aria-label="Message"
          aria-describedby={countId}
          aria-invalid={tooLong}
          placeholder="Say something"
          rows={1}
          dir="auto"
          value={text}
          onChange={({ target }) => setText(target.value)}
          onKeyDown={sendOnEnter}
          className={clsx(CONTROL, 'field-sizing-content max-h-40 resize-none py-2')}
        />
        <Button
          variant={text.trim() ? 'primary' : 'secondary'}
          busy={busy && 'Sending...'}
          onClick={() => void send()}
        >
          {announcement ? <Megaphone /> : <Send />} {announcement ? 'Announce' : 'Send'}
        </Button>
        <p id={countId} className={clsx('col-span-2 text-xs', tooLong ? 'text-red' : 'text-muted')}>
          {tooLong && 'Too long: '}
          {formatNumber(text.length)} of {LIMITS}
        </p>
      </div>
      {mayAnnounce && (
        <SwitchField
          label="Send as an announcement"
          hint="Pins it, and notifies every participant"
          checked={announcement}
          onChange={({ target }) => setAnnouncement(target.checked)}
        />
      )}
      <ErrorNotice>{failure}</ErrorNotice>
    </div>
  );
}
