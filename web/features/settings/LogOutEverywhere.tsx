import { api } from '#web/live/api.ts';
import { setCurrentUser } from '#web/live/current-user.ts';
import { Card } from '#web/ui/Card.tsx';
import { ConfirmButton } from '#web/ui/ConfirmButton.tsx';
import { toast, useAction } from '#web/ui/toast.ts';

async function logOut() {
  await api('POST /api/auth/logout-everywhere');
  setCurrentUser(null);
  toast('Logged out everywhere');
}

export function LogOutEverywhere() {
  const { busy, run } = useAction('Error', 'Could not log out. Please try again.');
  return (
    <Card title="Devices">
      <p className="text-sm text-muted">
        Lost a phone, or stayed logged in on a shared computer? End every session at once.
      </p>
      <ConfirmButton
        variant="danger"
        busy={busy && 'Logging out...'}
        question={{
          title: 'Log out everywhere?',
          description:
            'This device is logged out too, so be sure that you can log in again. Your calendar address, if you have one, stops working.',
          action: 'Log Out',
        }}
        onConfirm={() => run(logOut)}
      >
        Log Out Everywhere
      </ConfirmButton>
    </Card>
  );
}
