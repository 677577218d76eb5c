import { useSite } from '#web/live/site.ts';
import { api } from '#web/live/api.ts';
import { useLoad } from '#web/live/use-load.ts';

const SATS_IN_A_BITCOIN = 100_000_000;

const inMoney = (value: number, currency: string) =>
  value.toLocaleString('en-US', { style: 'currency', currency });

/** The value is only shown. What is paid is always the amount in sats. */
export function InMoney({ sats }: { sats: number }) {
  const price = useLoad('price', null, () => api('GET /api/price')).data?.price;
  const bitcoin = sats / SATS_IN_A_BITCOIN;
  if (!price || sats === 0) return null;
  return (
    <span className="block text-xs text-muted">
      About {inMoney(bitcoin * price.USD, 'USD')} or {inMoney(bitcoin * price.EUR, 'EUR')}
    </span>
  );
}

export const AboutSats = () => (
  <p className="text-xs text-muted">
    Sats are small pieces of a bitcoin.{' '}
    {useSite()?.practice
      ? 'On this site they are play money, and you need no wallet.'
      : 'To pay in them, install a Lightning wallet, such as Phoenix or Strike, and add a little money.'}
  </p>
);
