import { expect, it } from 'vitest';
import { nameOfAddress, readAddress, readDestination } from './destinations.ts';
import { encodeLnurl } from './lnurl.ts';

const PAY_CODE = encodeLnurl('https://wallet.test/pay/Ada');
const read = (text) => readDestination('lightningAddress', text);

it.each([
  'ada@wallet.test',
  ' Ada@Wallet.Test\n',
  'lightning:ada@wallet.test',
  'LIGHTNING://ADA@WALLET.TEST',
  'lightning: ada@wallet.test',
  '⚡️ ada@wallet.test',
  'ada@wallet.test\u200b',
  'bitcoin:?lightning=ada%40wallet.test',
])('reads the address in %j', (text) => {
  expect(read(text)).toEqual({ address: 'ada@wallet.test' });
});

it.each([
  PAY_CODE,
  PAY_CODE.toLowerCase(),
  `lightning:${PAY_CODE}`,
  `${PAY_CODE.slice(0, 30)}\r\n${PAY_CODE.slice(30)}`,
  `https://wallet.test/?lightning=${PAY_CODE}`,
  'lnurlp://wallet.test/pay/Ada',
])('reads the pay code in %j', (text) => {
  expect(read(text)).toEqual({ address: PAY_CODE.toLowerCase() });
  expect(nameOfAddress(read(text).address)).toBe('a pay code at wallet.test');
});

it.each([
  ['lno1qcp4256ypq', /BOLT 12.*Make a Lightning invoice/],
  ['LIGHTNING:LNO1QCP4256YPQ', /BOLT 12/],
  ['bitcoin:?lno=lno1qcp4256ypq', /BOLT 12/],
  ['₿ada@wallet.test', /₿ addresses.*Make a Lightning invoice/],
  ['bc1qw508d6qejxtdg4y5r3zarvary0c5xw7kv8f3t4', /on-chain/],
  ['bitcoin:bc1qw508d6qejxtdg4y5r3zarvary0c5xw7kv8f3t4?amount=1', /on-chain/],
  [PAY_CODE.slice(0, -1), /not a valid pay code/],
  [encodeLnurl('no address at all'), /not a valid pay code/],
  ['ada lovelace@wallet.test', /looks like name@example.com/],
  ['ada@wallet', /looks like name@example.com/],
  ['ada', /looks like name@example.com/],
  ['', /looks like name@example.com/],
])('refuses %j, and says what it is', (text, reason) => {
  expect(() => read(text)).toThrow(reason);
});

it.each(['lno1', 'lnr1x', 'lnurl1', 'lnbc1', 'bc1qw508d6qejxtdg4y5r3zarvary0c5'])(
  'takes an address whose name, %s, begins as something else does',
  (name) => {
    expect(read(`${name}@wallet.test`)).toEqual({ address: `${name}@wallet.test` });
  },
);

it('takes an invoice in either field, but not as the address for every prize', () => {
  expect(read('lnbc10u1abc')).toEqual({ invoice: 'lnbc10u1abc' });
  expect(() => readAddress('lightningAddress', 'lnbc10u1abc')).toThrow(/only once/);
});
