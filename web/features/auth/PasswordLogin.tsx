import { useState } from 'react';
import { Button } from '#web/ui/Button.tsx';
import { later } from '#web/ui/later.tsx';
import { CredentialsForm } from './CredentialsForm.tsx';

const RecoveryForm = later(async () => (await import('./RecoveryForm.tsx')).RecoveryForm);

export function PasswordLogin() {
  const [forgotten, setForgotten] = useState(false);
  return (
    <>
      {forgotten ? <RecoveryForm /> : <CredentialsForm mode="login" />}
      <Button variant="quiet" className="w-full" onClick={() => setForgotten(!forgotten)}>
        {forgotten ? 'Back to Login' : 'Forgot your password?'}
      </Button>
    </>
  );
}
