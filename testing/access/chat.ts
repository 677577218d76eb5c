import { body, MEMBERS, ORGANIZERS } from './roles.ts';

/** A pool in which the entrant has written. */
export const CHAT_POOL = {
  async prepare({ entrant, path }) {
    const { chatMessage } = await entrant.post(`${path}/chat`, { text: 'Good luck' });
    return { messageId: chatMessage.id, memberId: entrant.id };
  },
};

export const CHAT_ROWS = {
  'GET /api/pools/:id/chat': [MEMBERS],
  'POST /api/pools/:id/chat': [MEMBERS, body({ text: 'You too' })],
  'DELETE /api/pools/:id/chat/:messageId': [MEMBERS],
  'PUT /api/pools/:id/chat/mutes/:memberId': [ORGANIZERS],
  'DELETE /api/pools/:id/chat/mutes/:memberId': [ORGANIZERS],
};
