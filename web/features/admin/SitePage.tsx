import { toast, useAction } from '#web/ui/toast.ts';
import { formatNumber } from '#domain/text.ts';
import { api, type Reply } from '#web/live/api.ts';
import { useForm } from 'react-hook-form';
import { type EditableSite, MAX_TERMS_LENGTH, siteChange } from '#domain/protocol/console.ts';
import { adminOnly } from './AdminOnly.tsx';
import { Options, SelectField, TextAreaField, TextField } from '#web/ui/fields.tsx';
import { Awaiting } from '#web/ui/states.tsx';
import { Card } from '#web/ui/Card.tsx';
import { useSite } from '#web/live/site.ts';
import { CopyField } from '#web/ui/CopyField.tsx';
import { PageHeader } from '#web/ui/Page.tsx';
import { useLoad } from '#web/live/use-load.ts';
import { parse } from '#domain/protocol/parse.ts';
import { ConfirmButton } from '#web/ui/ConfirmButton.tsx';
import { bind, faultsOf, resolveWith } from '#web/ui/forms.ts';
import { SubmitButton, submitHandler } from '#web/ui/submit.tsx';

type Loaded = Reply<'GET /api/admin/site'>;

const toValues = ({
  contact,
  ageNotice,
  terms,
  largestPool,
  depositCap,
  ...rest
}: EditableSite) => ({
  ...rest,
  contact: contact ?? '',
  ageNotice: ageNotice ?? '',
  terms: terms ?? '',
  largestPool: String(largestPool ?? ''),
  depositCap: { sats: String(depositCap?.sats ?? ''), days: String(depositCap?.days ?? 30) },
});
type Values = ReturnType<typeof toValues>;

const fromValues = ({
  contact,
  ageNotice,
  terms,
  largestPool,
  depositCap,
  ...rest
}: Values): EditableSite => ({
  ...rest,
  contact: contact.trim() || null,
  ageNotice: ageNotice.trim() || null,
  terms: terms.trim() || null,
  largestPool: largestPool === '' ? null : Number(largestPool),
  depositCap:
    depositCap.sats === ''
      ? null
      : { sats: Number(depositCap.sats), days: Number(depositCap.days) },
});

/** These are text fields, since a number field with a typo reads as empty, and would remove a limit. */
const LIMIT = { inputMode: 'numeric', autoComplete: 'off' } as const;
const WITHOUT_COMMAS = {
  setValueAs: (text: string) => text.replace(/[,\s](?=\d{3}\b)/g, '').trim(),
};

function Invite({ url, onChange }: { url: string; onChange: () => void }) {
  const { run } = useAction('Error', 'Could not replace the link.');
  const question = {
    title: 'Replace the invite link?',
    description: 'The old one will stop working.',
    action: 'Replace',
  };
  return (
    <>
      <CopyField label="The site's invite link" text={url} />
      <ConfirmButton
        size="small"
        question={question}
        onConfirm={() => run(() => api('POST /api/admin/site/invite').then(onChange))}
      >
        Replace the Link
      </ConfirmButton>
    </>
  );
}

function SiteForm({
  loaded: { settings, inviteUrl },
  reload,
}: {
  loaded: Loaded;
  reload: () => void;
}) {
  const form = useForm({
    values: toValues(settings),
    resetOptions: { keepDirtyValues: true },
    resolver: resolveWith((values: Values) =>
      faultsOf(() => parse(siteChange, fromValues(values))),
    ),
  });
  const { dirtyFields } = form.formState;
  const send = submitHandler(form, ['Not saved', 'Could not reach the site.'], async (values) => {
    const changed = Object.entries(fromValues(values)).filter(([name]) => name in dirtyFields);
    const saved = await api('PUT /api/admin/site', { body: Object.fromEntries(changed) });
    form.reset(toValues(saved.settings), { keepDirtyValues: false });
    toast('Site settings saved');
    reload();
  });
  return (
    <form noValidate className="max-w-3xl space-y-5" onSubmit={send}>
      <Card title="What Players See">
        <TextField label="Site name" {...bind(form, 'name')} />
        <TextField
          label="Contact"
          hint="How players reach you, such as an email address."
          {...bind(form, 'contact')}
        />
        <TextField
          label="Age notice"
          hint="Shown when registering, and at the foot of every page."
          {...bind(form, 'ageNotice')}
        />
        <TextAreaField
          label="Terms"
          rows={8}
          hint={`Plain text, up to ${formatNumber(MAX_TERMS_LENGTH)} characters.`}
          {...bind(form, 'terms')}
        />
      </Card>
      <Card title="Who May Play">
        <SelectField
          label="Registration"
          hint="By invite, a pool's invite link or a gift also lets someone in."
          {...bind(form, 'registration')}
        >
          <Options
            of={[
              ['open', 'Open to anyone'],
              ['invite', 'By invite'],
              ['closed', 'Closed'],
            ]}
          />
        </SelectField>
        {inviteUrl && <Invite url={inviteUrl} onChange={reload} />}
        <SelectField
          label="Who may create pools"
          hint="Approve someone on their page under People."
          {...bind(form, 'poolCreators')}
        >
          <Options
            of={[
              ['everyone', 'Everyone'],
              ['approved', 'Administrators, and those they approve'],
            ]}
          />
        </SelectField>
      </Card>
      <Card title="Limits">
        <TextField
          {...LIMIT}
          label="Largest pool, in entries"
          hint="Leave it empty for the usual limits. Existing pools keep their size, and squares always have 100."
          {...bind(form, 'largestPool', WITHOUT_COMMAS)}
        />
        <div className="grid gap-4 sm:grid-cols-2">
          <TextField
            {...LIMIT}
            label="Deposit cap, in sats"
            hint="For each player, entry fees included. Leave it empty for none."
            {...bind(form, 'depositCap.sats', WITHOUT_COMMAS)}
          />
          <TextField {...LIMIT} label="Over how many days" {...bind(form, 'depositCap.days')} />
        </div>
      </Card>
      <SubmitButton form={form} busy="Saving...">
        Save Settings
      </SubmitButton>
    </form>
  );
}

function SiteSettings() {
  const load = useLoad('site', useSite(), () => api('GET /api/admin/site'));
  return (
    <>
      <PageHeader title="Site Settings" />
      {load.data ? (
        <SiteForm loaded={load.data} reload={load.reload} />
      ) : (
        <Awaiting load={load}>Loading the settings...</Awaiting>
      )}
    </>
  );
}

export const SitePage = adminOnly(SiteSettings);
