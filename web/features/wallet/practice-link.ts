import { decodeLnurl } from '#domain/money/lnurl.ts';
import { api, type Reply } from '#web/live/api.ts';
import { callAsWallet } from '../auth/practice-wallet.ts';

/** Like a real wallet, this reads the link and sends an invoice for all that it offers. */
export async function redeemAsWallet(lnurl: string) {
  const offer = await callAsWallet<Reply<'GET /api/lnurl/withdraw'>>(
    new URL(decodeLnurl(lnurl) ?? ''),
  );
  const { invoice } = await api('POST /api/practice/invoice', {
    body: { amount: offer.maxWithdrawable / 1000 },
  });
  await callAsWallet(new URL(`${offer.callback}?k1=${offer.k1}&pr=${invoice}`));
}
