import type { ChatEvents, ChatView } from '#domain/protocol/chat.ts';

export interface ChatState {
  chat: ChatView;
  /** These ids are kept so that an older page that was on its way cannot bring a message back. */
  deletedMessages?: string[];
}

type ChatReducers = {
  [Name in keyof ChatEvents]: (state: ChatState, data: ChatEvents[Name]) => ChatState;
};

export const CHAT_REDUCERS: ChatReducers = {
  'chat:posted': ({ chat }, message) => ({
    chat: {
      ...chat,
      messages: [message, ...chat.messages],
      pinned: message.announcement ? message : chat.pinned,
    },
  }),
  'chat:deleted': ({ chat, deletedMessages = [] }, { id, pinned }) => ({
    chat: { ...chat, pinned, messages: chat.messages.filter((message) => message.id !== id) },
    deletedMessages: [...deletedMessages, id],
  }),
  'chat:muted': ({ chat }, member) => ({ chat: { ...chat, muted: [...chat.muted, member] } }),
  'chat:unmuted': ({ chat }, { userId }) => ({
    chat: { ...chat, muted: chat.muted.filter((member) => member.userId !== userId) },
  }),
};

/** The page is dropped if a new snapshot has come since it was asked for at `cursor`. */
export function withOlderPage(state: ChatState, cursor: string, page: ChatView): ChatState {
  const { chat, deletedMessages = [] } = state;
  if (chat.nextCursor !== cursor) return { chat };
  const older = page.messages.filter(({ id }) => !deletedMessages.includes(id));
  return { chat: { ...chat, messages: [...chat.messages, ...older], nextCursor: page.nextCursor } };
}
