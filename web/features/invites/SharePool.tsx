import { Share2 } from 'lucide-react';
import { useState } from 'react';
import type { PoolView } from '#domain/protocol/pool-views.ts';
import { useCurrentUser } from '#web/live/current-user.ts';
import { Button } from '#web/ui/Button.tsx';
import { later } from '#web/ui/later.tsx';

const ShareDialog = later(async () => (await import('./ShareDialog.tsx')).ShareDialog);

export function SharePool({ pool }: { pool: PoolView }) {
  const [open, setOpen] = useState(false);
  const isCreator = useCurrentUser()?.id === pool.creatorId;
  const isPrivate = pool.visibility === 'private';
  if (isPrivate ? !isCreator || pool.status === 'awaiting_funding' : !pool.joinable) return null;
  return (
    <>
      <Button
        size="small"
        variant={isCreator && pool.joinable ? 'primary' : 'secondary'}
        onClick={() => setOpen(true)}
      >
        <Share2 /> Invite
      </Button>
      {open && <ShareDialog pool={pool} onClose={() => setOpen(false)} />}
    </>
  );
}
