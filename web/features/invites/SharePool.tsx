import { Share2 } from 'lucide-react';
import { useState } from 'react';
import type { PoolState } from '#web/live/hooks.ts';
import { Button } from '#web/ui/Button.tsx';
import { later } from '#web/ui/later.tsx';

const ShareDialog = later(async () => (await import('./ShareDialog.tsx')).ShareDialog);

export function SharePool({ state: { pool, may } }: { state: PoolState }) {
  const [open, setOpen] = useState(false);
  const mayInvite = may.includes('invite');
  const isPrivate = pool.visibility === 'private';
  if (isPrivate ? !mayInvite || pool.status === 'awaiting_funding' : !pool.joinable) return null;
  return (
    <>
      <Button
        size="small"
        variant={mayInvite && pool.joinable ? 'primary' : 'secondary'}
        onClick={() => setOpen(true)}
      >
        <Share2 /> Invite
      </Button>
      {open && <ShareDialog pool={pool} onClose={() => setOpen(false)} />}
    </>
  );
}
