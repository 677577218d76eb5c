import { Empty } from '#web/ui/states.tsx';
import { useAction } from '#web/ui/toast.ts';
import { NotFound } from '../shell/NotFound.tsx';
import { MAIL_KIND_NAMES, MAIL_KINDS } from '#domain/mail.ts';
import { Button, ButtonLink } from '#web/ui/Button.tsx';
import { api } from '#web/live/api.ts';
import { useState } from 'react';
import { Mail, MailCheck } from 'lucide-react';

interface MailLinkProps {
  question: string;
  action: string;
  done: string;
  send: () => Promise<unknown>;
}

/** Programs that scan mail open its links, so nothing changes until a person presses the button. */
function MailLink({ question, action, done, send }: MailLinkProps) {
  const [isDone, setDone] = useState(false);
  const { busy, run } = useAction('That did not work', 'Could not reach the site.');
  if (isDone)
    return (
      <Empty
        icon={MailCheck}
        as="h1"
        title={done}
        action={<ButtonLink to="/settings">Mail Settings</ButtonLink>}
      />
    );
  const button = (
    <Button
      variant="primary"
      busy={busy && 'Saving...'}
      onClick={() => run(() => send().then(() => setDone(true)))}
    >
      {action}
    </Button>
  );
  return <Empty icon={Mail} as="h1" title={question} action={button} />;
}

export const ConfirmEmailPage = (params: { token: string }) => (
  <MailLink
    question="Is this your email address?"
    action="Confirm It"
    done="Your address is confirmed"
    send={() => api('POST /api/mail/confirm/:token', { params })}
  />
);

export function UnsubscribePage({ token, kind: named }: Record<'token' | 'kind', string>) {
  const kind = MAIL_KINDS.find((each) => each === named);
  if (!kind) return <NotFound />;
  const name = MAIL_KIND_NAMES[kind];
  return (
    <MailLink
      question={`Stop ${name} by mail?`}
      action="Unsubscribe"
      done={`No more ${name} will be mailed`}
      send={() => api('POST /api/mail/unsubscribe/:token/:kind', { params: { token, kind } })}
    />
  );
}
