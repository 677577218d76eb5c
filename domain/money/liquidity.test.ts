import { expect, it } from 'vitest';
import { liquidityWarnings } from './liquidity.ts';

const AMPLE = {
  spendable: 100_000,
  receivable: 900_000,
  unfundedReserve: 0,
  activeChannels: 2,
  offlineChannels: 0,
};

it.each([
  ['all that is owed can leave', {}, 100_000, []],
  ['one sat cannot', {}, 100_001, ['cannot_pay_all']],
  ['the next payments would fill a reserve', { unfundedReserve: 1 }, 100_000, ['reserve_unfunded']],
  ["the operator's own sats cover that reserve", { unfundedReserve: 50_000 }, 50_000, []],
  ['a fifth of the room is left', { receivable: 25_000 }, 0, []],
  ['less is', { receivable: 24_999 }, 0, ['low_room']],
  ['none is', { receivable: 0 }, 0, ['no_room']],
  ['every peer is offline', { activeChannels: 0, offlineChannels: 2 }, 0, ['no_channel']],
])('warns as it should when %s', (_when, held, owed, codes) => {
  expect(liquidityWarnings({ ...AMPLE, ...held }, owed).map(({ code }) => code)).toEqual(codes);
});

it('asks for enough to fill the reserve as well as to cover what is owed', () => {
  const [{ message }] = liquidityWarnings(
    { ...AMPLE, spendable: 0, unfundedReserve: 20_000 },
    30_000,
  );
  expect(message).toMatch(/Only 0 sats can leave.*owed 30,000 sats. Add 50,000 sats/);
});

it('does not ask for sats that may be in a channel whose peer is offline', () => {
  const [{ message }] = liquidityWarnings({ ...AMPLE, offlineChannels: 1 }, 200_000);
  expect(message).toMatch(/leaves out 1 offline channel, so look there first.$/);
});
