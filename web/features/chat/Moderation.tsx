import { Ellipsis, Trash2, Volume2, VolumeX } from 'lucide-react';
import type { ChatMessageView, MutedMember } from '#domain/protocol/chat.ts';
import { api } from '#web/live/api.ts';
import { Button, IconButton } from '#web/ui/Button.tsx';
import { Dialog } from '#web/ui/Dialog.tsx';
import { toast, useAction } from '#web/ui/toast.ts';

export const OptionsButton = ({ username, onClick }: { username: string; onClick: () => void }) => (
  <IconButton
    icon={Ellipsis}
    size="small"
    className="-my-2 -mr-2 self-start"
    label={`Options for this message from ${username}`}
    onClick={onClick}
  />
);

interface OptionsProps {
  poolId: string;
  message: ChatMessageView;
  mayMute: boolean;
  onClose: () => void;
}

export function MessageOptions({ poolId: id, message, mayMute, onClose }: OptionsProps) {
  const { run } = useAction('Error', 'Could not reach the site. Please try again.');
  const act = (done: string, request: () => Promise<unknown>) => () => {
    run(() => request().then(() => toast(done)));
    onClose();
  };
  const remove = act('Message deleted', () =>
    api('DELETE /api/pools/:id/chat/:messageId', { params: { id, messageId: message.id } }),
  );
  const mute = act(`${message.username} is muted`, () =>
    api('PUT /api/pools/:id/chat/mutes/:memberId', { params: { id, memberId: message.userId } }),
  );
  return (
    <Dialog
      title={`Message from ${message.username}`}
      description={<span className="line-clamp-3">{message.text}</span>}
      onClose={onClose}
    >
      <div className="grid gap-2">
        {mayMute && (
          <Button onClick={mute}>
            <VolumeX /> Mute Author
          </Button>
        )}
        <Button variant="danger" onClick={remove}>
          <Trash2 /> Delete for Everyone
        </Button>
      </div>
    </Dialog>
  );
}

export function MutedMembers({ poolId: id, muted }: { poolId: string; muted: MutedMember[] }) {
  const { run } = useAction('Error', 'Could not unmute them. Please try again.');
  if (muted.length === 0) return null;
  const unmute = (memberId: string) =>
    run(() => api('DELETE /api/pools/:id/chat/mutes/:memberId', { params: { id, memberId } }));
  return (
    <details className="text-sm">
      <summary className="py-1 font-semibold text-muted">Muted members ({muted.length})</summary>
      <ul className="divide-y">
        {muted.map(({ userId, username }) => (
          <li key={userId} className="flex items-center justify-between gap-3 py-1.5">
            <bdi className="truncate font-semibold">{username}</bdi>
            <Button size="small" aria-label={`Unmute ${username}`} onClick={() => unmute(userId)}>
              <Volume2 /> Unmute
            </Button>
          </li>
        ))}
      </ul>
    </details>
  );
}
