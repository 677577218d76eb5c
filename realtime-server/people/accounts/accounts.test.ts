import { describe, expect, it } from 'vitest';
import { DAY } from '#domain/time/display.ts';
import { PASSWORD } from '#testing/site.ts';
import { siteForFile } from '#testing/site-for-file.ts';
import { sql } from '#server/platform/database/sql.ts';

const site = siteForFile();
const register = (username, password = PASSWORD) =>
  site.visitor().send('POST', '/api/auth/register/username', { username, password });
const logIn = (username, password) =>
  site.visitor().send('POST', '/api/auth/login/username', { username, password });

describe('registering', () => {
  it('starts a session in a cookie that scripts and other sites cannot use', async () => {
    const { body, headers } = await register('  Satoshi ');
    expect(body.user).toMatchObject({ username: 'Satoshi', balance: 0, isAdmin: false });
    expect(headers.get('set-cookie')).toMatch(/HttpOnly; SameSite=Lax/);
    expect(headers.get('set-cookie')).not.toMatch(/Secure/);
  });

  it('stores neither the password nor the token', async () => {
    const player = await site.register();
    const stored = await site.parts.db.reader().one(sql`
      select password, session_token from users u join user_sessions s on s.user_id = u.id
      where u.id = ${player.id}`);
    expect(stored.password).toMatch(/^\$argon2id\$/);
    expect(stored.sessionToken).toMatch(/^[0-9a-f]{64}$/);
    expect(player.cookie).not.toContain(stored.sessionToken);
  });

  it('treats names that differ only in case, form or invisible marks as one', async () => {
    await register('Zoë Straße');
    for (const twin of ['ZOË STRASSE', 'Zoe\u0308 Straße', 'Ｚoë Straße', 'Zoë\u200b  Straße']) {
      expect((await register(twin)).body.code).toBe('username_taken');
    }
    expect((await logIn('zoë strasse', PASSWORD)).body.user.username).toBe('Zoë Straße');
  });

  it.each([
    ['ab', PASSWORD, { username: 'Username must be at least 3 characters' }],
    ['\u200b\u200b\u200b', PASSWORD, { username: 'Username must be at least 3 characters' }],
    ['x'.repeat(33), PASSWORD, { username: 'Username must be at most 32 characters' }],
    ['two\nlines', PASSWORD, { username: 'The username must not contain control characters' }],
    ['someone', 'short', { password: 'Password must be at least 8 characters' }],
  ])('refuses %j with %j', async (username, password, fields) => {
    expect(await register(username, password)).toMatchObject({ status: 400, body: { fields } });
  });

  it('takes no role from the request', async () => {
    const form = { username: 'climber', password: PASSWORD, isAdmin: true, balance: 5 };
    const { user } = await site.visitor().post('/api/auth/register/username', form);
    expect(user).toMatchObject({ isAdmin: false, balance: 0 });
  });
});

describe('sessions', () => {
  it('answers a wrong password and an unknown name alike', async () => {
    const { username } = await site.register();
    const wrong = await logIn(username, 'not the password');
    expect(wrong).toMatchObject({ status: 401, body: { message: 'Invalid credentials.' } });
    expect((await logIn('nobody at all', PASSWORD)).body).toEqual(wrong.body);
  });

  it('ends at logout, for a kept cookie and an open socket too', async () => {
    const player = await site.register();
    const { cookie } = player;
    const socket = await player.socket();
    await socket.subscribe(`user:${player.id}`);

    await player.post('/api/auth/logout');

    expect((await player.send('GET', '/api/auth/me', undefined, { cookie })).status).toBe(401);
    expect((await socket.receives('stream:closed')).stream).toBe(`user:${player.id}`);
    expect((await socket.subscribe(`user:${player.id}`)).code).toBe('sign_in_required');
  });

  it('ends every other session when the password changes', async () => {
    const phone = await site.register();
    const laptop = await site.visitor().signIn('login', phone.username, PASSWORD);
    const change = { currentPassword: 'a guess', newPassword: 'something new' };
    const refused = await phone.send('POST', '/api/auth/change-password', change);
    expect(refused.body.fields).toEqual({ currentPassword: 'Current password is incorrect' });

    await phone.post('/api/auth/change-password', { ...change, currentPassword: PASSWORD });

    expect((await phone.send('GET', '/api/auth/me')).status).toBe(200);
    expect((await laptop.send('GET', '/api/auth/me')).status).toBe(401);
    expect((await logIn(phone.username, PASSWORD)).status).toBe(401);
    expect((await logIn(phone.username, 'something new')).status).toBe(200);
  });

  it('lasts while it is used, and ends after 90 idle days', async () => {
    const [regular, absent] = await site.players(2);
    await site.goTo(site.clock.in(60 * DAY));
    await regular.get('/api/auth/me');
    await site.goTo(site.clock.in(60 * DAY));
    expect((await regular.send('GET', '/api/auth/me')).status).toBe(200);
    expect((await absent.send('GET', '/api/auth/me')).status).toBe(401);
  });
});
