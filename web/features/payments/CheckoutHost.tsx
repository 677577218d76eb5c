import { useRouter } from '@tanstack/react-router';
import { useEffect, useState, type ComponentType } from 'react';
import { toastFailure } from '#web/ui/toast.ts';
import { checkoutStore, closeCheckout, type Order } from './checkout.ts';

/** The dialog is fetched ahead of need, so that it still opens if the connection drops. */
export function CheckoutHost() {
  const order = checkoutStore((state) => state.order);
  const [loaded, setLoaded] = useState<{ default: ComponentType<{ order: Order }> }>();

  // An order must not outlive its page or its user. The shell mounts a new host for each user.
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
