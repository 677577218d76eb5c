import { useEffect, useState, type ComponentType } from 'react';
import { toastFailure } from '#web/ui/toast.ts';
import { checkoutStore, closeCheckout, type Order } from './checkout.ts';

/** Fetches the dialog after the first screen, so that it is there when the signal is not. */
export function CheckoutHost() {
  const order = checkoutStore((state) => state.order);
  const [loaded, setLoaded] = useState<{ default: ComponentType<{ order: Order }> }>();

  useEffect(() => {
    import('./CheckoutDialog.tsx').then(setLoaded, () => {
      if (!order) return;
      closeCheckout();
      toastFailure(
        'Payment Error',
        'Could not open the payment dialog. Check your connection and reload.',
      );
    });
  }, [order]);

  return order && loaded && <loaded.default order={order} />;
}
