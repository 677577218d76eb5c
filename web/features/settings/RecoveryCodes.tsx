import type { UserView } from '#domain/protocol/accounts.ts';
import { Badge } from '#web/ui/Badge.tsx';
import { Button } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { useNewCodes } from './use-new-codes.tsx';

const FEW = 2;

export function RecoveryCodes({ user }: { user: UserView }) {
  const { start, busy, dialog } = useNewCodes(user);
  const left = user.recoveryCodesLeft;
  return (
    <Card
      title="Recovery Codes"
      aside={<Badge tone={left > FEW ? 'green' : 'yellow'}>{left ? `${left} left` : 'None'}</Badge>}
    >
      <p className="text-sm text-muted">
        This site sends no mail. If you{' '}
        {user.authType === 'lightning' ? 'lose your wallet' : 'forget your password'}, a recovery
        code gets you back to your sats and your pools.
      </p>
      <Button variant={left ? 'secondary' : 'primary'} busy={busy} onClick={start}>
        {left ? 'Replace Codes' : 'Get Codes'}
      </Button>
      {dialog}
    </Card>
  );
}
