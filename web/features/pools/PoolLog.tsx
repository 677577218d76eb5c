import { useState } from 'react';
import { formatTime } from '#domain/time/display.ts';
import { inReadersZone } from '#domain/time/timed-text.ts';
import { api } from '#web/live/api.ts';
import { amendStream } from '#web/live/connection.ts';
import { useMembers } from '#web/live/hooks.ts';
import { Button } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { useAction } from '#web/ui/toast.ts';

const AT_FIRST = 4;
const MORE = 25;

export function PoolLog({ poolId }: { poolId: string }) {
  const { state } = useMembers(poolId);
  const [shown, setShown] = useState(AT_FIRST);
  const { busy, run } = useAction('Error', 'Could not load the log.');
  if (!state || state.log.length === 0) return null;
  const { log, nextCursor: cursor } = state;

  async function showMore() {
    if (cursor && shown + MORE > log.length) {
      const older = await api('GET /api/pools/:id/log', {
        params: { id: poolId },
        query: { cursor },
      });
      amendStream<'members'>(`members:${poolId}`, (held) => ({
        log: [...held.log, ...older.log],
        nextCursor: older.nextCursor,
      }));
    }
    setShown(shown + MORE);
  }

  return (
    <Card title="Pool Log">
      <ol className="space-y-3 text-sm">
        {log.slice(0, shown).map(({ id, actor, createdAt, ...line }) => (
          <li key={id}>
            <p>{inReadersZone(line)}</p>
            <p className="text-xs text-muted">
              <bdi>{actor ?? 'Automatic'}</bdi> · {formatTime(createdAt)}
            </p>
          </li>
        ))}
      </ol>
      {(log.length > shown || cursor) && (
        <Button
          size="small"
          className="w-full"
          busy={busy && 'Loading...'}
          onClick={() => run(showMore)}
        >
          Show older
        </Button>
      )}
    </Card>
  );
}
