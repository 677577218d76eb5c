import { clsx } from 'clsx';
import { CircleAlert, CircleCheck, X } from 'lucide-react';
import { Toast } from 'radix-ui';
import { buttonClass } from './Button.tsx';
import { toastStore } from './toast.ts';

export function Toaster() {
  const toast = toastStore((state) => state.toast);
  return (
    <Toast.Provider duration={5000} swipeDirection="right" swipeThreshold={50} label="Message">
      {toast && (
        <Toast.Root
          key={toast.id}
          type={toast.failure ? 'foreground' : 'background'}
          onOpenChange={() => toastStore.setState({ toast: undefined })}
          className={clsx(
            'pointer-events-auto flex animate-rise items-start gap-3 rounded-2xl border p-3.5 shadow-xl',
            'data-[swipe=move]:translate-x-(--radix-toast-swipe-move-x)',
            toast.failure ? 'border-red/40 bg-red-wash' : 'bg-surface',
          )}
        >
          <span className="mt-0.5 text-lg">
            {toast.failure ? (
              <CircleAlert className="text-red" />
            ) : (
              <CircleCheck className="text-green" />
            )}
          </span>
          <div className="min-w-0 flex-1">
            <Toast.Title className="font-bold">{toast.title}</Toast.Title>
            <Toast.Description className="text-sm text-muted">
              {toast.description}
            </Toast.Description>
          </div>
          <Toast.Close
            aria-label="Dismiss"
            className={buttonClass({ variant: 'quiet', size: 'small', className: '-m-1.5' })}
          >
            <X />
          </Toast.Close>
        </Toast.Root>
      )}
      <Toast.Viewport
        label="Messages ({hotkey})"
        className="pointer-events-none fixed top-18 right-0 z-50 w-full p-3 outline-none sm:max-w-sm"
      />
    </Toast.Provider>
  );
}
