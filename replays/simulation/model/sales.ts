// An order is `{ type, account, pool }`, and may name a `quantity` or the `entrant` to rebuy.

export const CREATION_FEE = 1000;

const creationFee = ({ free }) => (free ? 0 : CREATION_FEE);
export const fundingFor = (terms) => creationFee(terms) + terms.sponsored;

const rowFor = ({ pool, account, entrant = pool.entriesOf(account)[0] }) =>
  pool.play().rows.find((row) => row.entrant === entrant);

const GOODS = {
  pool_funding: {
    stock: ({ pool }) => Number(pool.status === 'awaiting_funding' && !pool.joiningClosed),
    owned: ({ pool }) => pool.funded && pool.ended !== 'cancelled',
    deliver({ pool, account }) {
      pool.books.move(account, 'operator', creationFee(pool));
      pool.books.move(account, pool.pot, pool.sponsored);
      pool.funded = true;
    },
  },
  entry_fee: {
    stock: (order) => (isOwned(order) ? 0 : order.pool.roomFor(order.account)),
    owned: ({ pool, account, quantity }) => !quantity && pool.entriesOf(account).length > 0,
    deliver({ pool, account }) {
      pool.books.move(account, pool.pot, pool.entryFee);
      pool.seat(account, account);
    },
  },
  gift: {
    stock: ({ pool, account }) => (pool.entryFee > 0 ? pool.gifts.roomFor(account) : 0),
    owned: () => false,
    deliver: ({ pool, account }) => pool.gifts.buy(account),
  },
  rebuy: {
    stock(order) {
      const row = rowFor(order);
      return Number(Boolean(row && order.pool.inPlay && order.pool.mayRebuy(row)));
    },
    owned(order) {
      const row = rowFor(order);
      return Boolean(row?.entrant.rebuyWeek && !row.out);
    },
    deliver: (order) => order.pool.rebuy(rowFor(order)),
  },
};

/** Whether asking for it again is only a repeat. */
export const isOwned = (order) => GOODS[order.type].owned(order);

/** How many of those ordered can be had now. */
const obtainable = (order) =>
  Math.max(0, Math.min(order.quantity ?? 1, GOODS[order.type].stock(order)));

/** Undefined unless the whole order can be had. */
export function priceOf(order) {
  const { type, pool, quantity = 1 } = order;
  if (obtainable(order) < quantity) return undefined;
  return type === 'pool_funding' ? fundingFor(pool) : pool.entryFee * quantity;
}

/** Buys as much of the order as can be had, and gives how many that was. */
export function fill(order, way) {
  const { type, pool, account, entrant, quantity = 1 } = order;
  const { note } = pool.books;
  const count = obtainable(order);
  if (count === 0) return 0;
  for (let each = 0; each < count; each += 1) GOODS[type].deliver(order);
  note(`${type} ${way}`);
  if (count < quantity) note('invoice partly spent');
  if (type === 'entry_fee' && count === 3) note(`three entries ${way}`);
  if (entrant && entrant !== pool.entriesOf(account)[0]) note(`rebuy for a later entry ${way}`);
  return count;
}
