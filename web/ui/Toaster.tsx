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

/** A toast hangs below the bars, and a tap goes through it to whatever it covers. */
export function Toaster() {
  const toast = toastStore((state) => state.toast);
  if (!toast) return null;
  const { Icon, colors } = LOOKS[toast.kind];
  return (
    // Each toast gets a new provider, because one that was paused at a dismissal stays paused.
    <Toast.Provider
      key={toast.id}
      duration={5000}

      label="Message"
    >
      <Toast.Root
        type={toast.kind === 'success' ? 'background' : 'foreground'}
        onOpenChange={() => toastStore.setState({ toast: undefined })}
        className={clsx(
          'flex min-h-13 animate-drop items-center gap-2.5 rounded-2xl border py-1 pr-1 pl-3 shadow-lg',
          '-outline-offset-2',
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
          className={buttonClass({
            variant: 'quiet',
            size: 'icon',
            className: 'pointer-events-auto -ml-2.5',
          })}
        >
          <X />
        </Toast.Close>
      </Toast.Root>
      <Toast.Viewport
        label="Messages ({hotkey})"
        data-pinned
        className={clsx(
          'pointer-events-none fixed inset-x-2 z-50 mx-auto max-w-md overflow-x-clip outline-none',
          'top-[var(--pinned,5.5rem)]',
        )}
      />
    </Toast.Provider>
  );
}
