import type { PoolView } from '#domain/protocol/pool-views.ts';
import { api } from '#web/live/api.ts';
import { useLoad } from '#web/live/use-load.ts';
import { Button } from '#web/ui/Button.tsx';
import { CopyField } from '#web/ui/CopyField.tsx';
import { Dialog } from '#web/ui/Dialog.tsx';
import { Notice } from '#web/ui/Notice.tsx';
import { QrCode } from '#web/ui/QrCode.tsx';
import { Awaiting } from '#web/ui/states.tsx';
import { useAction } from '#web/ui/toast.ts';

function ShareLink({ url, title }: { url: string; title: string }) {
  // The promise rejects when the share sheet is closed, which is not a failure.
  const share = () => void navigator.share({ title, url }).catch(() => undefined);
  return (
    <>
      <QrCode text={url} label="QR code of the invite link" />
      <CopyField label="Invite link" text={url} />
      {'share' in navigator && (
        <Button variant="primary" className="w-full" onClick={share}>
          Share
        </Button>
      )}
    </>
  );
}

function PrivateInvite({ pool }: { pool: PoolView }) {
  const params = { id: pool.id };
  const load = useLoad(pool.id, null, () => api('GET /api/pools/:id/invite', { params }));
  const { busy, run } = useAction('Error', 'The invite could not be changed.');
  if (!load.data) return <Awaiting load={load}>Loading the invite...</Awaiting>;

  const { invite } = load.data;
  const change = (route: 'POST /api/pools/:id/invite' | 'DELETE /api/pools/:id/invite') =>
    run(() => api(route, { params }).then(load.reload));
  return (
    <>
      {invite ? (
        <ShareLink url={invite.url} title={pool.name} />
      ) : (
        <Notice announce>The link is revoked. Nobody new can see the pool or join it.</Notice>
      )}
      <p className="text-sm text-muted">
        Revoking a link shuts out everyone who has not joined yet. Those with an entry keep it.
      </p>
      <Button
        variant={invite ? 'danger' : 'primary'}
        className="w-full"
        busy={busy && 'Working...'}
        onClick={() =>
          change(invite ? 'DELETE /api/pools/:id/invite' : 'POST /api/pools/:id/invite')
        }
      >
        {invite ? 'Revoke Link' : 'Make a New Link'}
      </Button>
    </>
  );
}

export function ShareDialog({ pool, onClose }: { pool: PoolView; onClose: () => void }) {
  return (
    <Dialog
      title="Invite Players"
      description={`Anyone with this link can join ${pool.name}.`}
      onClose={onClose}
    >
      {pool.visibility === 'private' ? (
        <PrivateInvite pool={pool} />
      ) : (
        <ShareLink url={`${location.origin}/pools/${pool.id}/invite`} title={pool.name} />
      )}
    </Dialog>
  );
}
