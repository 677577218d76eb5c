import { describe, expect, it, onTestFinished } from 'vitest';
import { openPickem } from '#testing/mechanics.ts';
import { siteForFile } from '#testing/site-for-file.ts';
import { sql } from '#server/platform/database/sql.ts';

const site = siteForFile({ settings: { RATE_LIMITS: 'on' } });

async function openChat() {
  const opened = await openPickem(site, { entrants: 2 });
  const chat = `${opened.path}/chat`;
  for (const { id } of [opened.creator, ...opened.players])
    await site.parts.limits.forgive('chatMessages', id);
  const status = async (client, method, path, body) =>
    (await client.send(method, chat + path, body)).status;
  return {
    ...opened,
    chat,
    status,
    stream: `members:${opened.pool.id}`,
    say: async (client, text, announcement) =>
      (await client.post(chat, { text, announcement })).chatMessage,
  };
}

async function listen(client, ...streams) {
  const listener = await client.socket();
  onTestFinished(() => listener.socket.close());
  const snapshots = [];
  for (const stream of streams) snapshots.push((await listener.subscribe(stream)).snapshot);
  return { ...listener, snapshots };
}

describe('messages', () => {
  it('reach members as typed, and page back from the newest', async () => {
    const { chat, stream, players, say } = await openChat();
    const rival = await listen(players[1], stream);
    const sent = [];
    for (const text of [" <b>Who's in?</b>\r\n👨‍👩‍👧 $1 ", 'two', 'three'])
      sent.push(await say(players[0], text));

    expect(sent[0].text).toBe("<b>Who's in?</b>\n👨‍👩‍👧 $1");
    await rival.receives('chat:posted', ({ text }) => text === 'three');
    expect(rival.events.map(({ data }) => data)).toEqual(sent);
    const first = await players[1].get(`${chat}?limit=2`);
    const second = await players[1].get(`${chat}?limit=2&cursor=${first.nextCursor}`);
    expect([first.messages, second.messages, second.nextCursor]).toEqual([
      [sent[2], sent[1]],
      [sent[0]],
      null,
    ]);
  });

  it('are refused, with the reason, when empty, too long or unprintable', async () => {
    const { chat, players, say } = await openChat();
    for (const [text, reason] of [
      [' \u200b\n', 'Write a message first'],
      ['x'.repeat(1001), 'at most 1,000 characters'],
      ['x\n'.repeat(21), 'at most 20 lines'],
      ['a\u0000b', 'control characters'],
      ['a\u202eb', 'control characters'],
      [7, 'must be text'],
    ]) {
      const { status, body } = await players[0].send('POST', chat, { text });
      expect([status, body.fields.text]).toEqual([400, expect.stringContaining(reason)]);
    }
    await say(players[0], 'x'.repeat(1000));
    expect((await players[0].get(chat)).messages).toHaveLength(1);
  });

  it('are limited for each writer, and announcements more tightly', async () => {
    const { creator, players, say, status } = await openChat();
    for (let sent = 0; sent < 20; sent++) await say(players[0], 'again');
    expect(await status(players[0], 'POST', '', { text: 'again' })).toBe(429);
    for (let sent = 0; sent < 10; sent++) await say(creator, 'hear ye', true);
    expect(await status(creator, 'POST', '', { text: 'hear ye', announcement: true })).toBe(429);
    await say(creator, 'quietly, then');
  });
});

describe('an announcement', () => {
  it("is the creator's alone, is pinned, and rings every entrant's bell", async () => {
    const { chat, creator, players, say, status, told } = await openChat();
    expect(await status(players[0], 'POST', '', { text: 'Me', announcement: true })).toBe(403);
    const announced = await say(creator, '🏈'.repeat(300), true);
    await say(creator, 'Just chatting');
    await site.sweep();

    expect((await players[0].get(`${chat}?limit=1`)).pinned).toEqual(announced);
    for (const player of players)
      expect((await told(player)).filter((type) => type === 'announcement')).toHaveLength(1);
    expect((await players[0].notifications())[0].message).toBe(`${'🏈'.repeat(200)}…`);
  });

  it('leaves no trace when deleted, and the one before is pinned again', async () => {
    const { chat, stream, creator, players, say, status } = await openChat();
    const earlier = await say(creator, 'Welcome', true);
    const regretted = await say(creator, 'My door code is 4711', true);
    await status(players[0], 'DELETE', `/${(await say(players[0], 'Got it')).id}`);
    await site.sweep();
    await players[0].put('/api/notifications/read');
    const watcher = await listen(players[0], stream, `user:${players[0].id}`);
    expect(JSON.stringify(watcher.snapshots).match(/door code/g)).toHaveLength(3);

    expect(await status(site.admin, 'DELETE', `/${regretted.id}`)).toBe(200);

    const { data } = await watcher.receives('chat:deleted');
    expect(data).toEqual({ id: regretted.id, pinned: earlier });
    await watcher.receives('notification:deleted');
    for (const player of players) {
      const { snapshots } = await listen(player, stream, `user:${player.id}`);
      const seen = JSON.stringify([
        snapshots,
        await player.get(chat),
        await player.notifications(),
      ]);
      expect(seen).toContain('Welcome');
      expect(seen).not.toContain('door code');
    }
    const copies = sql`select event from outbox where data::text ~ 'door code|Got it'`;
    expect(await site.parts.db.reader().rows(copies)).toEqual([]);
  });
});

describe('moderation', () => {
  it("lets nobody delete a rival's message, or one of another pool", async () => {
    const [here, elsewhere] = [await openChat(), await openChat()];
    const [author, rival] = here.players;
    const { id } = await here.say(author, 'Mine');
    expect(await here.status(rival, 'DELETE', `/${id}`)).toBe(403);
    expect(await elsewhere.status(elsewhere.creator, 'DELETE', `/${id}`)).toBe(404);
    expect(await here.status(author, 'DELETE', `/${id}`)).toBe(200);
    expect((await rival.get(here.chat)).messages).toEqual([]);
  });

  it('stops a muted member writing in that pool, until unmuted', async () => {
    const { chat, stream, creator, players, say, status } = await openChat();
    const [loud] = players;
    const watcher = await listen(loud, stream);
    for (let times = 0; times < 2; times++) await creator.put(`${chat}/mutes/${loud.id}`);

    expect(await status(loud, 'POST', '', { text: 'But' })).toBe(403);
    expect((await loud.get(chat)).muted).toEqual([{ userId: loud.id, username: loud.username }]);
    await (await openChat()).say(loud, 'Elsewhere');
    expect(await status(loud, 'DELETE', `/mutes/${loud.id}`)).toBe(403);

    await creator.succeed('DELETE', `${chat}/mutes/${loud.id}`);
    await say(loud, 'Sorry');
    await watcher.receives('chat:posted');
    expect(watcher.events.map(({ event }) => event)).toEqual([
      'chat:muted',
      'chat:unmuted',
      'chat:posted',
    ]);
  });

  it('puts administrators above the creator, and outsiders out of reach', async () => {
    const { creator, say, status } = await openChat();
    await say(site.admin, 'Keep it civil');
    expect(await status(creator, 'PUT', `/mutes/${site.admin.id}`)).toBe(403);
    expect(await status(creator, 'PUT', `/mutes/${(await site.register()).id}`)).toBe(404);
    expect(await status(site.admin, 'PUT', `/mutes/${creator.id}`)).toBe(200);
    expect(await status(creator, 'DELETE', `/mutes/${creator.id}`)).toBe(403);
    expect(await status(creator, 'POST', '', { text: 'Hear ye', announcement: true })).toBe(403);
  });
});
