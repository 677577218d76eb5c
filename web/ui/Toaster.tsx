import { clsx } from 'clsx';
import { CircleAlert, CircleCheck, Clock, X } from 'lucide-react';
import { Toast } from 'radix-ui';
import { buttonClass } from './Button.tsx';
import { toastStore } from './toast.ts';

const LOOKS = {
  success: { Icon: CircleCheck, colors: 'bg-green-wash text-green' },
  failure: { Icon: CircleAlert, colors: 'bg-red-wash text-red' },
  undecided: { Icon: Clock, colors: 'bg-yellow-wash text-yellow' },
};

/** A toast is as high as the navbar and lies on it, so it hides nothing of a page or a dialog. */
export function Toaster() {
  const toast = toastStore((state) => state.toast);
  if (!toast) return null;
  const { Icon, colors } = LOOKS[toast.kind];
  return (
    // Each toast gets a new provider, because one that was paused at a dismissal stays paused.
    <Toast.Provider
      key={toast.id}
      duration={5000}
      swipeDirection="right"
      swipeThreshold={50}
      label="Message"
    >
      <Toast.Root
        type={toast.kind === 'success' ? 'background' : 'foreground'}
        onOpenChange={() => toastStore.setState({ toast: undefined })}
        className={clsx(
          'pointer-events-auto flex min-h-14 animate-drop items-center gap-2.5 py-0.5 pr-1 pl-4',
          '-outline-offset-2 data-[swipe=move]:translate-x-(--radix-toast-swipe-move-x)',
          'lg:mt-0.5 lg:min-h-13 lg:rounded-2xl lg:py-0 lg:pl-3',
          colors,
        )}
      >
        <Icon />
        <div className="min-w-0 flex-1">
          {/* The space parts it from the description when the two are read out. */}
          <Toast.Title className="text-sm/4.5 font-bold">{`${toast.title} `}</Toast.Title>
          <Toast.Description className="text-xs text-ink">{toast.description}</Toast.Description>
        </div>
        <Toast.Close
          aria-label="Dismiss"
          className={buttonClass({ variant: 'quiet', size: 'icon', className: '-ml-2.5' })}
        >
          <X />
        </Toast.Close>
      </Toast.Root>
      {/* On a wide screen it fits between the links and the balance. */}
      <Toast.Viewport
        label="Messages ({hotkey})"
        className="overflow-x-clip outline-none lg:ml-2 lg:w-90 xl:ml-92 xl:w-80"
      />
    </Toast.Provider>
  );
}
