import { NewAccountRules } from './NewAccountRules.tsx';
import { useSite } from '#web/live/site.ts';
import { CARD } from '#web/ui/Card.tsx';
import { later } from '#web/ui/later.tsx';
import { Notice } from '#web/ui/Notice.tsx';
import { Tabs } from '#web/ui/Tabs.tsx';
import { CredentialsForm } from './CredentialsForm.tsx';
import { PasswordLogin } from './PasswordLogin.tsx';

const LightningLogin = later(async () => (await import('./LightningLogin.tsx')).LightningLogin);

function Register() {
  if (useSite()?.registration === 'closed') return <NewAccountRules />;
  return (
    <>
      <Notice tone="green">Privacy focused - no email required</Notice>
      <NewAccountRules />
      <CredentialsForm mode="register" />
    </>
  );
}

export const SignInTabs = ({ first }: { first: 'Login' | 'Register' }) => (
  <div className={CARD}>
    <Tabs
      label="Ways to sign in"
      first={first}
      panels={{
        Login: <PasswordLogin />,
        Register: <Register />,
        Lightning: <LightningLogin />,
      }}
    />
  </div>
);
