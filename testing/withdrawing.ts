import { decodeLnurl } from '#domain/money/lnurl.ts';

export const ADDRESS = 'ada@practice.example';
export const UNREACHABLE = 'unreachable@practice.example';

/** Shorthand for taking sats out of a practice site. */
export function withdrawing(site) {
  const invoiceFor = async (amount) =>
    (await site.visitor().post('/api/practice/invoice', { amount })).invoice;

  /** Lets the node answer, and gives the withdrawal as it then stands. */
  async function outcome(player, { id }) {
    await site.sweep();
    return (await player.get(`/api/withdrawals/${id}`)).withdrawal;
  }

  return {
    invoiceFor,
    outcome,
    funded: async (sats) => {
      const player = await site.register();
      await player.deposit(sats);
      return player;
    },
    withdraw: async (player, body) =>
      outcome(player, (await player.post('/api/withdrawals', body)).withdrawal),
    /** Reads a new link as a wallet does, with no session. */
    scanLink: async (player) => {
      const link = await player.post('/api/withdrawals/link');
      const read = async () => (await fetch(decodeLnurl(link.lnurl))).json();
      const offer = await read();
      const redeem = (pr, server = site) =>
        server
          .visitor()
          .get(`${new URL(offer.callback).pathname}?${new URLSearchParams({ k1: offer.k1, pr })}`);
      return { link, offer, read, redeem };
    },
  };
}

export const ask = (player, body, key) =>
  player.send('POST', '/api/withdrawals', body, key ? { 'Idempotency-Key': key } : {});
