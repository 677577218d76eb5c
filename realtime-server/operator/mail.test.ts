import { PASSWORD } from '#testing/site.ts';
import { startSmtp } from '#testing/smtp.ts';
import { openWeekly, picksOf } from '#testing/weekly.ts';
import { afterAll, afterEach, beforeAll, expect, it } from 'vitest';
import { DAY, HOUR, MINUTE } from '#domain/time/display.ts';
import { siteForFile } from '#testing/site-for-file.ts';

const options = {};
let smtp;
beforeAll(async () => {
  smtp = await startSmtp();
  options.settings = smtp.settings;
});
afterAll(() => smtp.stop());
const site = siteForFile(options);
afterEach(() => void (smtp.refuse = {}));

const addressOf = ({ id }) => `${id}@example.test`;
const header = (mail, name) =>
  mail.headerLines.find(({ key }) => key === name)?.line.replace(/^.*?:\s*/s, '');

/** Lets the site send, and takes a player's mail out of the box. */
async function collect(player) {
  await site.sweep();
  const own = smtp.mails.filter(({ recipients }) => recipients.includes(addressOf(player)));
  smtp.mails = smtp.mails.filter((mail) => !own.includes(mail));
  return own;
}

async function askToConfirm(player) {
  await player.put('/api/auth/email', { email: addressOf(player) });
  const [mail] = await collect(player);
  return `/api${/\/mail\/confirm\/\S+/.exec(mail.text)[0]}`;
}

async function confirmed(player) {
  await site.visitor().post(await askToConfirm(player));
  return player;
}

const changeSomething = (player) => player.post('/api/auth/recovery-codes', { password: PASSWORD });

it('sends nothing to an address until it is confirmed, by a link that lasts a day', async () => {
  const player = await site.register();
  const first = await askToConfirm(player);
  await changeSomething(player);
  expect(await collect(player)).toEqual([]);
  await site.goTo(site.clock.in(DAY));
  expect((await site.visitor().send('POST', first)).body.code).toBe('link_closed');

  await player.post('/api/mail/confirmation');
  await site
    .visitor()
    .post(`/api${/\/mail\/confirm\/\S+/.exec((await collect(player))[0].text)[0]}`);
  await changeSomething(player);
  expect(await collect(player)).toMatchObject([{ subject: 'New recovery codes were made' }]);
});

it("mails a reminder in the player's zone and the week's recap, with users' text as text", async () => {
  const name = 'Büro <b>=?utf-8?q?x?= Bcc: a@b.test';
  await site.admin.put('/api/admin/site', { name: 'Pools", <evil@example.test>' });
  const {
    pool,
    path,
    players: [player],
    save,
    play,
  } = await openWeekly(site, { weeks: 2, name });
  await confirmed(player);
  await player.put('/api/auth/time-zone', { timeZone: 'Europe/Berlin' });
  const { games } = await player.get(`${path}/games`);
  await site.goTo(Date.parse(games[0].gameTime) - 50 * MINUTE);
  const [reminder] = (await collect(player)).slice(-1);
  expect([reminder.subject, reminder.text]).toEqual([
    expect.stringContaining(name),
    expect.stringMatching(new RegExp(`GMT\\+[12].*/pools/${pool.id}#picks`, 's')),
  ]);
  expect([reminder.recipients, reminder.html, reminder.from.value]).toEqual([
    [addressOf(player)],
    false,
    [{ name: 'Pools", <evil@example.test>', address: 'pools@example.test' }],
  ]);

  await save(player, picksOf(1, 'HH'));
  await play(1, []);
  expect((await collect(player)).filter(({ subject }) => subject.includes('recap'))).toMatchObject([
    { subject: `Week 1 recap: ${name}`, text: expect.stringMatching(/2 pts/) },
  ]);
});

it('unsubscribes from one kind by the POST of a mail program, and never by opening the link', async () => {
  const player = await confirmed(await site.register());
  await changeSomething(player);
  const [mail] = await collect(player);
  const { pathname } = new URL(header(mail, 'list-unsubscribe').slice(1, -1));
  const mailOff = async () => (await player.get('/api/auth/me')).user.mailOff;
  const opened = await fetch(site.url + pathname, { redirect: 'manual' });
  expect([opened.headers.get('location'), await mailOff()]).toEqual([
    pathname.slice('/api'.length),
    [],
  ]);

  const clicked = await fetch(site.url + pathname, {
    method: 'POST',
    body: new URLSearchParams(header(mail, 'list-unsubscribe-post')),
  });
  await changeSomething(player);
  expect([clicked.status, await mailOff(), await collect(player)]).toEqual([200, ['security'], []]);
});

it('tells the confirmed address when a session silences it', async () => {
  const [first, second] = [
    await confirmed(await site.register()),
    await confirmed(await site.register()),
  ];
  await first.put('/api/mail/kinds/security', { wanted: false });
  await second.put('/api/auth/email', { email: 'elsewhere@example.test' });
  expect(
    [...(await collect(first)), ...(await collect(second))].map(({ subject }) => subject),
  ).toEqual(['Security notices were turned off', 'Your email address was changed']);
  expect((await second.get('/api/auth/me')).user.emailConfirmed).toBe(false);
});

it('tries again while the mail server is at fault, and tells the administrator meanwhile', async () => {
  const player = await confirmed(await site.register());
  const needs = async () =>
    (await site.admin.get('/api/admin/needs')).needs.filter(({ kind }) => kind === 'mail');
  smtp.refuse = { sender: 550 };
  await changeSomething(player);
  expect([await collect(player), await needs()]).toMatchObject([
    [],
    [{ detail: expect.stringContaining('550') }],
  ]);
  smtp.refuse = { recipient: 450 };
  await site.goTo(site.clock.in(HOUR));
  smtp.refuse = {};
  await site.goTo(site.clock.in(HOUR));
  await site.goTo(site.clock.in(HOUR));
  expect([(await collect(player)).length, await needs()]).toEqual([1, []]);
});

it('gives up on a recipient that is refused for good', async () => {
  const player = await confirmed(await site.register());
  smtp.refuse = { recipient: 550 };
  await changeSomething(player);
  await site.sweep();
  smtp.refuse = {};
  await site.goTo(site.clock.in(HOUR));
  expect(await collect(player)).toEqual([]);
});

it('keeps a mail, and says so, when the server will not relay for the site', async () => {
  const player = await confirmed(await site.register());
  smtp.refuse = { recipient: 554, words: '5.7.1 Relay access denied' };
  await changeSomething(player);
  await site.sweep();
  expect((await site.admin.get('/api/admin/needs')).needs).toContainEqual(
    expect.objectContaining({ kind: 'mail', detail: expect.stringContaining('Relay access') }),
  );
  smtp.refuse = {};
  await site.goTo(site.clock.in(HOUR));
  expect(await collect(player)).toHaveLength(1);
});

it("stops writing to an address, which may be an intruder's, when the password is reset", async () => {
  const player = await confirmed(await site.register());
  const { effects } = await site.admin.post(`/api/admin/users/${player.id}/password-reset`);
  expect([effects, await collect(player)]).toEqual([
    expect.stringContaining('confirmed again'),
    [],
  ]);
});
