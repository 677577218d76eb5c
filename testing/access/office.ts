import { buyGifts, poolForm } from '../pools.ts';
import { ANYONE, body, CREATOR, ENTRANT, USERS } from './roles.ts';

/** The entrant has a second entry with a pick, has paid for a gift, and has been asked to help. */
export const OFFICE_POOL = {
  form: () => ({ entriesPerUser: 3 }),
  async prepare({ creator, entrant, path }) {
    const { entry } = await entrant.post(`${path}/entries`);
    await entrant.put(`${path}/sheet?entryId=${entry.id}`, {
      picks: [{ gameId: 'g1', pick: 'home' }],
    });
    const { giftIds } = await entrant.post(`${path}/gifts`);
    await creator.post(`${path}/staff`, { username: entrant.username });
    return { from: entry.id, giftId: giftIds[0], memberId: entrant.id };
  },
};

async function aGift({ clock, newcomer }) {
  const giver = await newcomer();
  const { pool } = await giver.post('/api/pools', poolForm(clock));
  const [link] = await buyGifts(giver, pool);
  return { params: { code: link.split('/').at(-1) } };
}

export const GIFT_LINK_ROWS = {
  'GET /api/gifts/:code': [ANYONE, aGift],
  'POST /api/gifts/:code': [USERS, aGift],
};

const GIVER = [401, 404, 200, 404, 404];

export const OFFICE_ROWS = {
  'POST /api/pools/:id/entries': [USERS],
  'POST /api/pools/:id/sheet/copy': [ENTRANT, body(({ pool }) => ({ from: pool.from }))],
  'POST /api/pools/:id/gifts': [USERS],
  'GET /api/pools/:id/gifts': [USERS],
  'PUT /api/pools/:id/gifts/:giftId': [GIVER, body({ note: 'For the night shift' })],
  'DELETE /api/pools/:id/gifts/:giftId': [GIVER],
  'GET /api/pools/:id/staff': [CREATOR],
  'POST /api/pools/:id/staff': [CREATOR, body(({ stranger }) => ({ username: stranger.username }))],
  'POST /api/pools/:id/staff/accept': [ENTRANT],
  'DELETE /api/pools/:id/staff/:memberId': [[401, 403, 200, 200, 403]],
  'GET /api/pools/:id/nudge': [CREATOR],
  'POST /api/pools/:id/nudge': [CREATOR],
};
