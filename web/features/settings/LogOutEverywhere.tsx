import { useState } from 'react';
import { api } from '#web/live/api.ts';
import { setCurrentUser } from '#web/live/current-user.ts';
import { Button } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { Confirm } from '#web/ui/Dialog.tsx';
import { toast, useAction } from '#web/ui/toast.ts';

async function logOut() {
  await api('POST /api/auth/logout-everywhere');
  setCurrentUser(null);
  toast('Logged out everywhere');
}

export function LogOutEverywhere() {
  const [asking, setAsking] = useState(false);
  const { busy, run } = useAction('Error', 'Could not log out. Please try again.');
  return (
    <Card title="Devices">
      <p className="text-sm text-muted">
        Lost a phone, or stayed logged in on a shared computer? End every session at once.
      </p>
      <Button variant="danger" busy={busy && 'Logging out...'} onClick={() => setAsking(true)}>
        Log Out Everywhere
      </Button>
      {asking && (
        <Confirm
          danger
          title="Log out everywhere?"
          description="This device is logged out too, so be sure that you can log in again. Your calendar address, if you have one, stops working."
          action="Log Out"
          onConfirm={() => run(logOut)}
          onClose={() => setAsking(false)}
        />
      )}
    </Card>
  );
}
