import { z } from 'zod';
import { MAX_MESSAGE_LENGTH, MAX_MESSAGE_LINES } from '../pools/chat-limits.ts';
import { foldName, formatNumber } from '../text.ts';
import { id, isoTime, isPrintable, nextCursor, pageQuery } from './fields.ts';
import { poolParams } from './pools.ts';
import type { RouteTable } from './route.ts';

const messageText = z
  .string()
  .overwrite((text) => text.replaceAll(/\r\n?/g, '\n').replaceAll('\t', ' ').trim())
  .max(
    MAX_MESSAGE_LENGTH,
    `A message can be at most ${formatNumber(MAX_MESSAGE_LENGTH)} characters`,
  )
  .refine((text) => foldName(text) !== '', 'Write a message first')
  .refine(
    (text) => text.split('\n').length <= MAX_MESSAGE_LINES,
    `A message can be at most ${MAX_MESSAGE_LINES} lines`,
  )
  .refine(
    (text) => text.split('\n').every(isPrintable),
    'A message must not contain control characters',
  );

const chatMessage = z
  .object({
    id: z.string(),
    position: z.int().describe('Higher in each later message'),
    userId: z.string(),
    username: z.string(),
    text: z.string().describe('Plain text, never markup'),
    announcement: z.boolean(),
    createdAt: isoTime,
  })
  .meta({ id: 'ChatMessage' });

const mutedMember = z.object({ userId: z.string(), username: z.string() });

const chatView = z.object({
  messages: z.array(chatMessage),
  nextCursor,
  pinned: chatMessage.nullable().describe('The latest announcement'),
  muted: z.array(mutedMember),
});

export type ChatMessageView = z.output<typeof chatMessage>;
export type MutedMember = z.output<typeof mutedMember>;
export type ChatView = z.output<typeof chatView>;

export interface ChatEvents {
  'chat:posted': ChatMessageView;
  'chat:deleted': { id: string; pinned: ChatMessageView | null };
  'chat:muted': MutedMember;
  'chat:unmuted': { userId: string };
}

const mute = {
  access: 'user',
  params: poolParams.extend({ memberId: id.describe("The member's user id") }),
  response: z.object({}),
} as const;

export const chatRoutes = {
  'GET /api/pools/:id/chat': {
    summary: "The pool's chat, newest first. For members",
    access: 'user',
    params: poolParams,
    query: pageQuery,
    response: chatView,
  },
  'POST /api/pools/:id/chat': {
    summary: 'Send a message. For members, and an announcement for the creator',
    access: 'user',
    params: poolParams,
    body: z.object({ text: messageText, announcement: z.boolean().default(false) }),
    response: z.object({ chatMessage }),
  },
  'DELETE /api/pools/:id/chat/:messageId': {
    summary: 'Delete a message. For its author, the creator and administrators',
    access: 'user',
    params: poolParams.extend({ messageId: id }),
    response: z.object({}),
  },
  'PUT /api/pools/:id/chat/mutes/:memberId': {
    ...mute,
    summary: 'Stop a member from writing. For the creator and administrators',
  },
  'DELETE /api/pools/:id/chat/mutes/:memberId': {
    ...mute,
    summary: 'Let a muted member write again. For the creator and administrators',
  },
} as const satisfies RouteTable;
