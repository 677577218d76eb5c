import { useRef, useState } from 'react';
import type { ChatMessageView, ChatView } from '#domain/protocol/chat.ts';
import type { PoolView } from '#domain/protocol/pool-views.ts';
import { api } from '#web/live/api.ts';
import { withOlderPage } from '#web/live/chat-reducers.ts';
import { amendStream } from '#web/live/connection.ts';
import { useCurrentUser } from '#web/live/current-user.ts';
import { useMembers, type PoolState } from '#web/live/hooks.ts';
import { Button } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { Notice } from '#web/ui/Notice.tsx';
import { Loading } from '#web/ui/states.tsx';
import { useAction } from '#web/ui/toast.ts';
import { Composer } from './Composer.tsx';
import { Message } from './Message.tsx';
import { MessageAnnouncer } from './MessageAnnouncer.tsx';
import { MessageOptions, MutedMembers, OptionsButton } from './Moderation.tsx';

function OlderButton({ poolId, cursor }: { poolId: string; cursor: string }) {
  const { busy, run } = useAction('Error', 'Could not load older messages.');
  async function load() {
    const query = { cursor, limit: 50 };
    const page = await api('GET /api/pools/:id/chat', { params: { id: poolId }, query });
    amendStream<'members'>(`members:${poolId}`, (held) => withOlderPage(held, cursor, page));
  }
  return (
    <Button size="small" className="w-full" busy={busy && 'Loading...'} onClick={() => run(load)}>
      Show older messages
    </Button>
  );
}

interface ChatProps {
  pool: PoolView;
  chat: ChatView;
  may: PoolState['may'];
  myId: string;
}

function Chat({ pool, chat: { messages, nextCursor, pinned, muted }, may, myId }: ChatProps) {
  const scroller = useRef<HTMLElement>(null);
  const [chosenId, choose] = useState<string>();
  const chosen = [pinned, ...messages].find((message) => message?.id === chosenId);
  const moderates = may.includes('moderate_chat');
  const isMuted = (id: string) => muted.some(({ userId }) => userId === id);

  const show = (message: ChatMessageView, isPin = false) => (
    <Message message={message} pool={pool} pinned={isPin}>
      {(moderates || message.userId === myId) && (
        <OptionsButton username={message.username} onClick={() => choose(message.id)} />
      )}
    </Message>
  );

  return (
    <>
      {pinned && <section aria-label="Pinned announcement">{show(pinned, true)}</section>}
      {/* The column is reversed so that it stays at the newest until the reader scrolls up. */}
      <section
        ref={scroller}
        // oxlint-disable-next-line no-noninteractive-tabindex -- a keyboard must scroll it
        tabIndex={0}
        aria-label="Conversation"
        className="relative flex max-h-96 flex-col-reverse overflow-y-auto rounded-xl border p-1"
      >
        <div className="space-y-1">
          {nextCursor && <OlderButton poolId={pool.id} cursor={nextCursor} />}
          {messages.length === 0 && !nextCursor && (
            <p className="py-6 text-center text-muted">No messages yet</p>
          )}
          <ol className="space-y-1">
            {messages.toReversed().map((message) => (
              <li key={message.id}>{show(message)}</li>
            ))}
          </ol>
        </div>
      </section>
      <MessageAnnouncer messages={messages} myId={myId} />
      {isMuted(myId) ? (
        <Notice tone="yellow" announce>
          You have been muted. You can still read the chat and make your picks.
        </Notice>
      ) : (
        <Composer
          poolId={pool.id}
          mayAnnounce={may.includes('announce')}
          onSent={() => scroller.current?.scrollTo({ top: 0 })}
        />
      )}
      {moderates && (
        <MutedMembers poolId={pool.id} muted={muted.filter(({ userId }) => userId !== myId)} />
      )}
      {chosen && (
        <MessageOptions
          poolId={pool.id}
          message={chosen}
          mayMute={moderates && chosen.userId !== myId && !isMuted(chosen.userId)}
          onClose={() => choose(undefined)}
        />
      )}
    </>
  );
}

export function PoolChat({ state: { pool, may } }: { state: PoolState }) {
  const { state, refusal } = useMembers(pool.id);
  const user = useCurrentUser();
  if (refusal || !user) return null;
  return (
    <Card title="Pool Chat">
      {state ? (
        <Chat pool={pool} chat={state.chat} may={may} myId={user.id} />
      ) : (
        <Loading>Loading chat...</Loading>
      )}
    </Card>
  );
}
