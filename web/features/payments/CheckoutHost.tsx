import { useRouter } from '@tanstack/react-router';
import { useEffect, useState, type ComponentType } from 'react';
import { toastFailure } from '#web/ui/toast.ts';
import { checkoutStore, closeCheckout, type Order } from './checkout.ts';

/** Fetches the dialog after the first screen, so that it is there when the signal is not. */
export function CheckoutHost() {
  const order = checkoutStore((state) => state.order);
  const [loaded, setLoaded] = useState<{ default: ComponentType<{ order: Order }> }>();

  // An order belongs to the page and the person that made it. The shell mounts one host a person.
  const router = useRouter();
  useEffect(() => {
    const stop = router.subscribe('onBeforeNavigate', ({ hrefChanged }) => {
      if (hrefChanged) closeCheckout();
    });
    return () => {
      stop();
      closeCheckout();
    };
  }, [router]);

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
