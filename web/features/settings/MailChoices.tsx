import { toast, useAction } from '#web/ui/toast.ts';
import { Badge } from '#web/ui/Badge.tsx';
import { capitalised } from '#domain/text.ts';
import { Button } from '#web/ui/Button.tsx';
import { SwitchField } from '#web/ui/fields.tsx';
import type { UserView } from '#domain/protocol/accounts.ts';
import { MAIL_KIND_NAMES, MAIL_KINDS, type MailKind } from '#domain/mail.ts';
import { Card } from '#web/ui/Card.tsx';
import { useSite } from '#web/live/site.ts';
import { api } from '#web/live/api.ts';

const HINTS: Record<MailKind, string> = {
  reminders: 'Before a lock, when you still have picks to make.',
  recaps: 'Your score and rank, once a week is over.',
  security: 'When your password, wallet or payout address changes.',
};

export function MailChoices({ user }: { user: UserView }) {
  const { busy, run } = useAction('Error', 'Could not reach the site.');
  if (!useSite()?.sendsMail || !user.email) return null;
  if (!user.emailConfirmed) {
    const send = () =>
      run(() => api('POST /api/mail/confirmation').then(() => toast('A link is on its way')));
    return (
      <Card title="Mail" aside={<Badge tone="yellow">Not confirmed</Badge>}>
        <p className="text-sm text-muted">
          Nothing is mailed to <bdi>{user.email}</bdi> until you open the link that confirms it.
        </p>
        <Button busy={busy && 'Sending...'} onClick={send}>
          Send a New Link
        </Button>
      </Card>
    );
  }
  const choose = (kind: MailKind, wanted: boolean) =>
    run(() => api('PUT /api/mail/kinds/:kind', { params: { kind }, body: { wanted } }));
  return (
    <Card title="Mail" aside={<Badge tone="green">Confirmed</Badge>}>
      {MAIL_KINDS.map((kind) => (
        <SwitchField
          key={kind}
          label={capitalised(MAIL_KIND_NAMES[kind])}
          hint={HINTS[kind]}
          checked={!user.mailOff.includes(kind)}
          onChange={({ target }) => choose(kind, target.checked)}
        />
      ))}
    </Card>
  );
}
