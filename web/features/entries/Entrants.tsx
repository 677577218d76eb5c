import { useState } from 'react';
import { entryName } from '#domain/pools/entries.ts';
import type { ParticipantView } from '#domain/protocol/pool-views.ts';
import { api } from '#web/live/api.ts';
import type { PoolState } from '#web/live/hooks.ts';
import { Button } from '#web/ui/Button.tsx';
import { Confirm } from '#web/ui/Dialog.tsx';
import { inDisclosure } from '#web/ui/Disclosure.tsx';
import { SwitchField } from '#web/ui/fields.tsx';
import { Pager, usePagedLoad } from '#web/ui/Pager.tsx';
import { Awaiting } from '#web/ui/states.tsx';
import { toast, useAction } from '#web/ui/toast.ts';
import { Avatar } from './Avatar.tsx';
import { refundOf } from './MyEntry.tsx';

function EntrantList({ state: { pool, leaderboard } }: { state: PoolState }) {
  const load = usePagedLoad(pool.id, leaderboard.version, (cursor) =>
    api('GET /api/pools/:id/participants', {
      params: { id: pool.id },
      query: { cursor, limit: 20 },
    }),
  );
  const [removing, setRemoving] = useState<ParticipantView>();
  const [keepOut, setKeepOut] = useState(true);
  const { run } = useAction('Error', 'They could not be removed.');
  if (!load.data) return <Awaiting load={load}>Loading participants...</Awaiting>;

  const nameOf = ({ user, teamName }: ParticipantView) => entryName(pool, { ...user, teamName });

  async function remove(entrant: ParticipantView) {
    const params = { id: pool.id, entryId: entrant.id };
    await api('DELETE /api/pools/:id/participants/:entryId', { params, body: { bar: keepOut } });
    toast(`${nameOf(entrant)} was removed`, refundOf(pool).trim());
  }
  return (
    <>
      <ul aria-label="Participants" className="divide-y">
        {load.data.participants.map((entrant) => (
          <li key={entrant.id} className="flex items-center justify-between gap-2 py-1">
            <Avatar username={entrant.user.username} />
            <bdi className="flex-1 truncate font-semibold">{nameOf(entrant)}</bdi>
            <Button
              variant="quiet"
              size="small"
              aria-label={`Remove ${nameOf(entrant)}`}
              onClick={() => setRemoving(entrant)}
            >
              Remove
            </Button>
          </li>
        ))}
      </ul>
      <Pager pages={load.pages} nextCursor={load.data.nextCursor} />
      {removing && (
        <Confirm
          danger
          title={`Remove ${nameOf(removing)}?`}
          description={`They lose their entry and their picks, and the log says so.${refundOf(pool)}`}
          action="Remove"
          onConfirm={() => run(() => remove(removing))}
          onClose={() => setRemoving(undefined)}
        >
          <SwitchField
            label="Keep Them Out"
            hint={
              pool.entriesPerUser > 1
                ? 'They keep any other entries, and can add no more.'
                : 'They cannot join this pool again.'
            }
            checked={keepOut}
            onChange={({ target }) => setKeepOut(target.checked)}
          />
        </Confirm>
      )}
    </>
  );
}

export const Entrants = inDisclosure('Manage Participants', EntrantList);
