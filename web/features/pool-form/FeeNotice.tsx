import { formatSats } from '#domain/money/sats.ts';
import type { SiteView } from '#domain/protocol/site.ts';
import { useCurrentUser } from '#web/live/current-user.ts';
import { Notice } from '#web/ui/Notice.tsx';
import { usePoolValues } from './values.ts';

export function FeeNotice({ site }: { site: SiteView }) {
  const user = useCurrentUser();
  const balance = user && !user.balanceProtected ? user.balance : 0;
  const [free, sponsored, prize] = usePoolValues(['free', 'sponsoredPool', 'sponsoredPrizeAmount']);
  if (free) return <Notice tone="orange">A free pool costs nothing to create or to join.</Notice>;
  const total = site.poolCreationFee + (sponsored ? prize : 0);
  const otherwise = site.practice
    ? 'The practice wallet pays it.'
    : 'You pay it by Lightning invoice next.';
  return (
    <Notice tone="orange">
      <strong>Pool creation fee: {formatSats(site.poolCreationFee)}.</strong>{' '}
      {sponsored && `With the sponsored prize, that is ${formatSats(total)}. `}
      {total > 0 && (balance >= total ? 'It comes from your balance.' : otherwise)} There is no
      other fee.
    </Notice>
  );
}
