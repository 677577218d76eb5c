import { useState } from 'react';
import { SwitchField } from '#web/ui/fields.tsx';
import { useAction } from '#web/ui/toast.ts';
import { canPush, startPush, stopPush } from './push.ts';

function whyNot() {
  if (!isSecureContext) return 'This needs the site to be served over HTTPS.';
  if (!canPush())
    return 'This browser cannot. On an iPhone or iPad, choose Share, then Add to Home Screen, and open Stackwins from there.';
  return Notification.permission === 'denied'
    ? "Notifications from this site are blocked. Allow them in your browser's settings."
    : undefined;
}

export function PushSwitch({ pushKey, initiallyOn }: { pushKey: string; initiallyOn: boolean }) {
  const [on, setOn] = useState(initiallyOn);
  const { busy, run } = useAction('Error', 'Could not reach the site or the push service.');

  async function toggle() {
    if (on) await stopPush();
    setOn(!on && (await startPush(pushKey)));
  }

  return (
    <SwitchField
      label="Notify me on this device"
      hint={whyNot() ?? 'Even while Stackwins is closed. Logging out turns this off.'}
      checked={on}
      disabled={!canPush()}
      aria-busy={busy}
      onChange={() => busy || run(toggle)}
    />
  );
}
