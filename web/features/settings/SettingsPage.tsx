import { MailChoices } from './MailChoices.tsx';
import { formatSats } from '#domain/money/sats.ts';
import { useCurrentUser } from '#web/live/current-user.ts';
import { Card } from '#web/ui/Card.tsx';
import { SelectField } from '#web/ui/fields.tsx';
import { Fact } from '#web/ui/figures.tsx';
import { PageHeader } from '#web/ui/Page.tsx';
import { applyTheme, storedTheme, type Theme } from '#web/ui/theme.ts';
import { ReminderSettings } from '../reminders/ReminderSettings.tsx';
import { Protection } from '../wallet/Protection.tsx';
import { ChangePassword } from './ChangePassword.tsx';
import { EmailForm } from './EmailForm.tsx';
import { LinkedWallet } from './LinkedWallet.tsx';
import { LogOutEverywhere } from './LogOutEverywhere.tsx';
import { RecoveryCodes } from './RecoveryCodes.tsx';
import { SetPassword } from './SetPassword.tsx';
import { TimeZoneField } from './TimeZone.tsx';

export function SettingsPage() {
  const user = useCurrentUser();
  if (!user) return null;
  const lightning = user.authType === 'lightning';
  return (
    <div className="mx-auto max-w-2xl space-y-5">
      <PageHeader title="Account Settings" />
      <Card title="Account">
        <dl>
          <Fact label="Username">{user.username}</Fact>
          <Fact label="Email">{user.email ?? 'Not set'}</Fact>
          <Fact label="Auth type">{lightning ? 'Lightning' : 'Password'}</Fact>
          <Fact label="Balance">{formatSats(user.balance)}</Fact>
        </dl>
        <EmailForm email={user.email} />
      </Card>
      <MailChoices user={user} />
      <RecoveryCodes user={user} />
      {lightning ? <SetPassword username={user.username} /> : <ChangePassword />}
      <LinkedWallet user={user} />
      <Protection user={user} />
      <LogOutEverywhere />
      <ReminderSettings />
      <Card title="Appearance">
        <SelectField
          label="Theme"
          defaultValue={storedTheme()}
          onChange={({ target }) => applyTheme(target.value as Theme)}
        >
          <option value="system">Match this device</option>
          <option value="light">Light</option>
          <option value="dark">Dark</option>
        </SelectField>
        <TimeZoneField />
      </Card>
    </div>
  );
}
