import { useState } from 'react';
import { formatSats } from '#domain/money/sats.ts';
import { MAX_TEAM_NAME } from '#domain/pools/entries.ts';
import type { PoolView, StandingView } from '#domain/protocol/pool-views.ts';
import { api } from '#web/live/api.ts';
import { useHasBegun } from '#web/live/clock.ts';
import type { PoolState } from '#web/live/hooks.ts';
import { Button } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { Confirm } from '#web/ui/Dialog.tsx';
import { TextField } from '#web/ui/fields.tsx';
import { toast, useAction } from '#web/ui/toast.ts';

export const refundOf = ({ entryFee }: PoolView) =>
  entryFee > 0 ? ` The entry fee of ${formatSats(entryFee)} is refunded to whoever paid it.` : '';

export function MyEntry({ state: { pool, mine }, me }: { state: PoolState; me: StandingView }) {
  const entry = { params: { id: pool.id }, query: { entryId: me.entryId } };
  const several = mine.length > 1;
  const [typed, setTyped] = useState<string>();
  const [leaving, setLeaving] = useState(false);
  const begun = useHasBegun(pool);
  const { busy, run } = useAction('Error', 'That could not be done. Please try again.');
  const teamName = typed ?? me.teamName ?? '';

  async function rename() {
    await api('PUT /api/pools/:id/team-name', { ...entry, body: { teamName } });
    setTyped(undefined);
    toast(teamName.trim() ? 'Team name saved' : 'Team name removed');
  }
  async function leave() {
    await api('POST /api/pools/:id/leave', entry);
    toast(several ? 'Entry given up' : 'You left the pool', refundOf(pool).trim());
  }

  return (
    <Card title="Your Entry">
      <form
        className="flex items-end gap-2"
        onSubmit={(event) => {
          event.preventDefault();
          run(rename);
        }}
      >
        <TextField
          label="Team Name"
          className="flex-1"
          placeholder={me.username}
          maxLength={MAX_TEAM_NAME}
          autoComplete="off"
          value={teamName}
          onChange={({ target }) => setTyped(target.value)}
        />
        <Button type="submit" className="shrink-0" busy={busy && 'Saving...'}>
          Save
        </Button>
      </form>
      {!begun && (
        <Button variant="quiet" size="small" className="w-full" onClick={() => setLeaving(true)}>
          {several ? 'Give Up This Entry' : 'Leave Pool'}
        </Button>
      )}
      {leaving && (
        <Confirm
          danger
          title={several ? `Give up ${me.teamName ?? me.username}?` : 'Leave this pool?'}
          description={`${several ? 'This entry and its picks' : 'Your entry and your picks'} are given up.${refundOf(pool)}`}
          action={several ? 'Give Up' : 'Leave'}
          dismiss={several ? 'Keep' : 'Stay'}
          onConfirm={() => run(leave)}
          onClose={() => setLeaving(false)}
        />
      )}
    </Card>
  );
}
