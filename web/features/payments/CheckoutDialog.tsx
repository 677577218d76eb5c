import type { Order } from './checkout.ts';
import { DepositCheckout } from './DepositCheckout.tsx';
import { PoolCheckout } from './PoolCheckout.tsx';

export default function CheckoutDialog({ order }: { order: Order }) {
  return order.type === 'deposit' ? <DepositCheckout /> : <PoolCheckout order={order} />;
}
