import { clsx } from 'clsx';
import { Megaphone, Pin } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ChatMessageView } from '#domain/protocol/chat.ts';
import type { PoolView } from '#domain/protocol/pool-views.ts';
import { formatTime } from '#domain/time/display.ts';
import { Badge } from '#web/ui/Badge.tsx';
import { Avatar } from '../entries/Avatar.tsx';

interface MessageProps {
  message: ChatMessageView;
  pool: PoolView;
  pinned?: boolean;
  children?: ReactNode;
}

export function Message({ message, pool, pinned, children }: MessageProps) {
  const { userId, username, text, announcement, createdAt } = message;
  const helps = pool.coCommissioners.some((member) => member.userId === userId);
  const role = userId === pool.creatorId ? 'Creator' : helps && 'Co-commissioner';
  return (
    <div className={clsx('flex gap-2 rounded-xl p-2', announcement && 'bg-orange-wash')}>
      <Avatar username={username} className="mt-0.5" />
      <div className="min-w-0 flex-1">
        <div className="flex gap-1">
          <p className="flex min-w-0 flex-1 flex-wrap items-center gap-x-2 text-xs text-muted">
            {announcement && (
              <span className="flex items-center gap-1 font-semibold text-orange">
                {pinned ? <Pin /> : <Megaphone />} {pinned ? 'Pinned' : 'Announcement'}
              </span>
            )}
            <bdi className="truncate text-sm font-semibold text-ink">{username}</bdi>
            {role && !announcement && <Badge tone="orange">{role}</Badge>}
            <time dateTime={createdAt}>{formatTime(createdAt)}</time>
          </p>
          {children}
        </div>
        {/* The text is clipped, because stacked accents could cover the messages around it. */}
        <p dir="auto" className="overflow-hidden whitespace-pre-wrap">
          {text}
        </p>
      </div>
    </div>
  );
}
