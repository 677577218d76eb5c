import { afterAll, beforeAll, expect, it, onTestFinished, vi } from 'vitest';
import { DAY, MINUTE } from '#domain/time/display.ts';
import { openPool } from '#testing/pools.ts';
import { runSql } from '#testing/postgres.ts';
import { siteForFile } from '#testing/site-for-file.ts';
import { startSite } from '#testing/site.ts';
import { eventually } from '#testing/socket.ts';

const site = siteForFile({ settings: { LOG_LEVEL: 'silent' } });
let other, path, player, rival;
beforeAll(async () => {
  other = await startSite({ store: site.store, clock: site.clock });
  ({
    path,
    players: [player, rival],
  } = await openPool(site, { entrants: 2 }));
});
afterAll(() => other.stop());

const keyed = (key) => ({ 'Idempotency-Key': key });
const say = (text, key, who = player) => who.send('POST', `${path}/chat`, { text }, keyed(key));
const query = (statement) => runSql(site.store.DATABASE_URL, statement);
const timesSaid = async (text) =>
  (await query(`select from chat_messages where text = '${text}'`)).length;

it('does a change once when its repeats reach two servers together', async () => {
  const senders = [player, player.at(other.url)].flatMap((one) => Array(5).fill(one));
  const answers = await Promise.all(senders.map((who) => say('together', 'one', who)));
  expect(answers.map(({ body }) => body)).toEqual(Array(10).fill(answers[0].body));
  expect([answers[0].status, await timesSaid('together')]).toEqual([200, 1]);
});

it("refuses another request under a key, which is one account's alone, for a day", async () => {
  await say('first', 'mine');
  const elsewhere = await player.send('POST', `${path}/leave`, undefined, keyed('mine'));
  expect([(await say('second', 'mine')).status, elsewhere.status]).toEqual([409, 409]);
  expect((await say('second', 'mine', rival)).status).toBe(200);

  site.clock.set(site.clock.in(DAY));
  await site.runSweep('housekeeping');
  expect((await say('third', 'mine')).status).toBe(200);
});

it('does not use up a key on a refusal', async () => {
  const [{ path: paid }, poor] = [await openPool(site), await site.register()];
  const join = () => poor.send('POST', `${paid}/join`, {}, keyed('join'));
  expect((await join()).status).toBe(402);
  await poor.deposit(1000);
  expect((await join()).status).toBe(200);
});

it('never repeats a change whose server failed between the commit and the answer', async () => {
  await query(`
    create function refuse() returns trigger language plpgsql as 'begin raise ''down''; end';
    create trigger refuse before update of answer on kept_answers execute function refuse()`);
  expect((await say('crash', 'crash')).status).toBe(500);
  await query('drop trigger refuse on kept_answers');
  expect((await say('crash', 'crash', player.at(other.url))).body.code).toBe('answer_lost');
  expect(await timesSaid('crash')).toBe(1);
});

it('lets a repeat take over from a run that stalled, which can then commit nothing', async () => {
  const { db } = site.parts;
  const transaction = db.transaction.bind(db);
  let resume;
  const stalled = vi.spyOn(db, 'transaction').mockImplementation(async (work) => {
    // The sweeps' transactions go on as usual.
    if (String(work).includes('finish')) await new Promise((resolve) => (resume = resolve));
    return transaction(work);
  });
  onTestFinished(() => stalled.mockRestore());
  const first = say('slow', 'slow');
  await eventually(() => resume);

  site.clock.set(site.clock.in(MINUTE));
  expect((await say('slow', 'slow', player.at(other.url))).status).toBe(200);
  resume();
  expect([(await first).body.code, await timesSaid('slow')]).toEqual(['in_progress', 1]);
});

it('keeps no secret, and nothing from which a password could be guessed', async () => {
  const owner = await site.register();
  const twin = await site.visitor().signIn('login', owner.username, owner.password);
  const make = (who, key) =>
    who.send('POST', '/api/auth/recovery-codes', { password: owner.password }, keyed(key));
  const { codes } = (await make(owner, 'a')).body;
  expect((await make(owner, 'a')).body.code).toBe('answer_not_kept');
  await owner.post('/api/auth/recovery-codes/saved', { code: codes[0] });

  await make(twin, 'b');
  const kept = await query(`select * from kept_answers where user_id = '${owner.id}'`);
  expect(kept.map(({ answer }) => answer)).toEqual(['null', 'null']);
  expect(kept[0].fingerprint).not.toBe(kept[1].fingerprint);
});
