import { useState } from 'react';
import { MAX_STAFF } from '#domain/pools/policy.ts';
import type { PoolView } from '#domain/protocol/pool-views.ts';
import { api } from '#web/live/api.ts';
import { useLoad } from '#web/live/use-load.ts';
import { Badge } from '#web/ui/Badge.tsx';
import { Button } from '#web/ui/Button.tsx';
import { inDisclosure } from '#web/ui/Disclosure.tsx';
import { TextField } from '#web/ui/fields.tsx';
import { Awaiting } from '#web/ui/states.tsx';
import { toast, useAction } from '#web/ui/toast.ts';

function StaffList({ pool }: { pool: PoolView }) {
  const params = { id: pool.id };
  const load = useLoad(pool.id, pool.version, () => api('GET /api/pools/:id/staff', { params }));
  const [username, setUsername] = useState('');
  const { busy, run } = useAction('Error', 'That could not be done. Please try again.');
  if (!load.data) return <Awaiting load={load}>Loading the staff...</Awaiting>;
  const { staff } = load.data;

  async function invite() {
    await api('POST /api/pools/:id/staff', { params, body: { username } });
    toast('Invitation sent', 'They are a co-commissioner once they accept.');
    setUsername('');
  }

  const remove = (memberId: string) =>
    run(() => api('DELETE /api/pools/:id/staff/:memberId', { params: { ...params, memberId } }));

  return (
    <>
      <p className="text-sm text-muted">
        Up to {MAX_STAFF} people can do all that you can, except cancel, delete or fund the pool and
        name its staff.
      </p>
      <ul aria-label="Staff" className="divide-y empty:hidden">
        {staff.map((member) => (
          <li key={member.userId} className="flex items-center gap-2 py-1">
            <bdi className="min-w-0 flex-1 truncate font-semibold">{member.username}</bdi>
            {!member.accepted && <Badge>Invited</Badge>}
            <Button
              variant="quiet"
              size="small"
              aria-label={`Remove ${member.username}`}
              onClick={() => remove(member.userId)}
            >
              Remove
            </Button>
          </li>
        ))}
      </ul>
      {staff.length < MAX_STAFF && (
        <form
          className="flex items-end gap-2"
          onSubmit={(event) => {
            event.preventDefault();
            run(invite);
          }}
        >
          <TextField
            label="Their Username"
            className="flex-1"
            autoComplete="off"
            autoCapitalize="none"
            value={username}
            onChange={({ target }) => setUsername(target.value)}
          />
          <Button type="submit" className="shrink-0" busy={busy && 'Sending...'}>
            Ask
          </Button>
        </form>
      )}
    </>
  );
}

export const Staff = inDisclosure('Co-commissioners', StaffList);
