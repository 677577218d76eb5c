import { useAction } from '#web/ui/toast.ts';
import { Button } from '#web/ui/Button.tsx';
import { Notice } from '#web/ui/Notice.tsx';
import { api } from '#web/live/api.ts';
import { PERSON_ROW, PersonBadges } from './PeopleSearch.tsx';
import { Link } from '@tanstack/react-router';
import { useCurrentUser } from '#web/live/current-user.ts';
import { Badge } from '#web/ui/Badge.tsx';
import { Pager, usePagedLoad } from '#web/ui/Pager.tsx';
import type { PersonView } from '#domain/protocol/console.ts';
import { serverNow } from '#web/live/clock.ts';
import { StatusBadge } from '#web/features/pools/status.tsx';
import { useState } from 'react';
import { adminOnly } from '../AdminOnly.tsx';
import { SwitchField } from '#web/ui/fields.tsx';
import { Awaiting } from '#web/ui/states.tsx';
import { formatDate, formatTime } from '#domain/time/display.ts';
import { Card } from '#web/ui/Card.tsx';
import { useSite } from '#web/live/site.ts';
import { PageHeader } from '#web/ui/Page.tsx';
import { useLoad } from '#web/live/use-load.ts';
import { Statement } from '#web/features/wallet/Statement.tsx';
import { Fact } from '#web/ui/figures.tsx';
import { formatSats } from '#domain/money/sats.ts';
import { RefreshCw } from 'lucide-react';
import { AdjustDialog, ResetDialog, RoleDialog, SuspendDialog } from './dialogs.tsx';

const DIALOGS = {
  adjust: AdjustDialog,
  suspend: SuspendDialog,
  role: RoleDialog,
  reset: ResetDialog,
};

function Pools({ id }: { id: string }) {
  const load = usePagedLoad(id, null, (cursor) =>
    api('GET /api/admin/users/:id/pools', { params: { id }, query: { cursor, limit: 20 } }),
  );
  return (
    <Card title="Pools">
      {!load.data && <Awaiting load={load}>Loading pools...</Awaiting>}
      {load.data?.pools.length === 0 && <p className="text-sm text-muted">They are in no pool.</p>}
      <ul className="-mx-2">
        {load.data?.pools.map((pool) => (
          <li key={pool.id}>
            <Link to="/pools/$id" params={{ id: pool.id }} className={PERSON_ROW}>
              <bdi className="min-w-0 flex-1 font-semibold">{pool.name}</bdi>
              {pool.creatorId === id && <Badge>Creator</Badge>}
              <StatusBadge pool={pool} />
            </Link>
          </li>
        ))}
      </ul>
      <Pager pages={load.pages} nextCursor={load.data?.nextCursor} />
    </Card>
  );
}

function TheirStatement({ person }: { person: PersonView }) {
  const { id } = person;
  const load = usePagedLoad(id, person, (cursor) =>
    api('GET /api/admin/users/:id/statement', { params: { id }, query: { cursor, limit: 20 } }),
  );
  if (!load.data) return <Awaiting load={load}>Loading the statement...</Awaiting>;
  return (
    <Statement lines={load.data.entries}>
      <Pager pages={load.pages} nextCursor={load.data.nextCursor} />
    </Statement>
  );
}

function Person({ id }: { id: string }) {
  const load = useLoad(id, null, async () => ({
    ...(await api('GET /api/admin/users/:id', { params: { id } })),
    at: new Date(serverNow()),
  }));
  const [open, setOpen] = useState<keyof typeof DIALOGS>();
  const { run } = useAction('Error', 'Could not change that.');
  const isMe = useCurrentUser()?.id === id;
  const byApproval = useSite()?.poolCreators === 'approved';
  if (!load.data)
    return (
      <>
        <PageHeader title="Person" />
        <Awaiting load={load}>Loading...</Awaiting>
      </>
    );

  const { user: person, at } = load.data;
  const OpenDialog = open && DIALOGS[open];
  const close = () => {
    setOpen(undefined);
    load.reload();
  };
  const approve = (mayCreatePools: boolean) =>
    run(() =>
      api('PUT /api/admin/users/:id/may-create-pools', {
        params: { id },
        body: { mayCreatePools },
      }).then(load.reload),
    );
  return (
    <>
      <PageHeader
        title={person.username}
        actions={
          <Button size="small" onClick={load.reload}>
            <RefreshCw /> Refresh
          </Button>
        }
      >
        As of {formatTime(at)}
      </PageHeader>
      <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-2">
        <div className="space-y-5">
          <Card title="Account" aside={<PersonBadges person={person} />}>
            {person.suspension && <Notice tone="red">{person.suspension}</Notice>}
            <dl>
              <Fact label="Balance">{formatSats(person.balance)}</Fact>
              <Fact label="Email">{person.email ?? 'Not set'}</Fact>
              <Fact label="Joined">{formatDate(person.createdAt)}</Fact>
            </dl>
            {byApproval && !person.isAdmin && (
              <SwitchField
                label="May create pools"
                checked={person.mayCreatePools}
                onChange={({ target }) => approve(target.checked)}
              />
            )}
            <div className="flex flex-wrap gap-2">
              <Button size="small" onClick={() => setOpen('adjust')}>
                Adjust Balance
              </Button>
              {!isMe && (
                <Button size="small" onClick={() => setOpen('reset')}>
                  Reset Password
                </Button>
              )}
              {!person.suspended && (
                <Button size="small" onClick={() => setOpen('role')}>
                  {person.isAdmin ? 'Remove Role' : 'Make Administrator'}
                </Button>
              )}
              {!person.isAdmin && (
                <Button
                  size="small"
                  variant={person.suspended ? 'secondary' : 'danger'}
                  onClick={() => setOpen('suspend')}
                >
                  {person.suspended ? 'Lift Suspension' : 'Suspend'}
                </Button>
              )}
            </div>
          </Card>
          <Pools id={id} />
        </div>
        <TheirStatement person={person} />
      </div>
      {OpenDialog && <OpenDialog person={person} onDone={close} onClose={close} />}
    </>
  );
}

export const PersonPage = adminOnly(Person);
