import assert from 'node:assert/strict';
import { checkAccounts } from '../checks.ts';
import { buy } from './paying.ts';

export async function buyGifts(world) {
  const suits = ({ takesEntries, entryFee }) =>
    takesEntries && (entryFee > 0 || world.dice.chance(0.1));
  const pool = world.somePool(suits);
  if (!pool) return false;
  await buy(world, { type: 'gift', account: world.someone(), pool, quantity: world.whole(1, 3) });
}

/** One giver's open gifts are all alike, so any that the model has not met will do. */
async function learnLink(world, pool, gift) {
  if (gift.id) return;
  const { gifts } = await world.ask(gift.giver, 200, `GET /api/pools/${pool.id}/gifts`);
  const met = pool.gifts.all.map(({ id }) => id);
  const listed = gifts.find(({ id, status }) => status === 'open' && !met.includes(id));
  assert.ok(listed, 'A gift that was paid for is not listed as open');
  Object.assign(gift, { id: listed.id, code: listed.url.split('/').at(-1) });
}

/** Now and then it is one that has gone, since its link must not work again. */
async function someGift(world, suits = () => true) {
  const { books, dice } = world;
  const offers = books.openPools.flatMap((pool) =>
    pool.gifts.all
      .filter(({ status, id }) => status === 'open' || (id && dice.chance(0.05)))
      .map((gift) => ({ pool, gift })),
  );
  const offer = dice.oneOf(offers.filter(suits));
  if (offer) await learnLink(world, offer.pool, offer.gift);
  return offer ?? {};
}

export async function claimGift(world) {
  const { pool, gift } = await someGift(world);
  if (!pool) return false;
  const account = world.someone((each) => each !== gift.entrant?.account);
  const request = `POST /api/gifts/${gift.code}`;
  if (!(await world.ask(account, pool.gifts.mayClaim(gift, account) ? 200 : 409, request))) return;
  pool.gifts.claim(gift, account);
  world.note('gift claimed');
  if (world.dice.chance(0.3)) await world.ask(account, 200, request);
}

export async function raceForGift(world) {
  const claimants = (offer) =>
    [...world.users.keys()].filter((account) => offer.pool.gifts.mayClaim(offer.gift, account));
  const { pool, gift } = await someGift(
    world,
    (offer) => !offer.pool.begun && claimants(offer).length > 1,
  );
  if (!pool) return false;
  const rivals = world.dice.shuffled(claimants({ pool, gift })).slice(0, 2);
  const answers = await Promise.all(
    rivals.map((account) => world.send(account, `POST /api/gifts/${gift.code}`)),
  );
  const statuses = answers.map(({ status }) => status);
  assert.deepEqual(new Set(statuses), new Set([200, 409]));
  const winner = statuses.indexOf(200);
  pool.gifts.claim(gift, rivals[winner]);
  // The claim may fill the pool, which makes the site look at invoices that it had not heard of.
  await world.settle();
  await checkAccounts(world);
  // Either may win, so the entry is given up again and the rest of the run follows from its seed.
  await world.learnEntryIds(pool);
  await world.ask(
    rivals[winner],
    200,
    `POST /api/pools/${pool.id}/leave?entryId=${gift.entrant.id}`,
  );
  pool.unseat(gift.entrant);
  pool.gifts.all = pool.gifts.all.filter((other) => other !== gift);
}

export async function takeGiftBack(world) {
  const { pool, gift } = await someGift(world, (offer) => offer.gift.status !== 'returned');
  if (!pool) return false;
  const request = `DELETE /api/pools/${pool.id}/gifts/${gift.id}`;
  if (!(await world.ask(gift.giver, gift.status === 'open' ? 200 : 409, request))) return;
  pool.gifts.giveBack(gift);
  world.note('gift taken back');
}
