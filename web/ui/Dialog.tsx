import { clsx } from 'clsx';
import { X } from 'lucide-react';
import { Dialog as Radix } from 'radix-ui';
import { useState, type ReactNode } from 'react';
import { Button, IconButton } from './Button.tsx';
import { rememberFocus } from './focus.ts';

interface DialogProps {
  title: string;
  description: ReactNode;
  onClose: () => void;
  children: ReactNode;
}

/** A dialog is open for as long as it is rendered. */
export function Dialog({ title, description, onClose, children }: DialogProps) {
  const [returnFocus] = useState(rememberFocus);
  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        {/* The padding above the dialog leaves room for a toast. */}
        <Radix.Overlay className="fixed inset-0 z-40 flex items-end justify-center bg-black/60 pt-20 sm:items-center sm:pb-4">
          <Radix.Content
            aria-modal
            onCloseAutoFocus={returnFocus}
            className={clsx(
              'relative max-h-full w-full animate-rise space-y-4 overflow-y-auto p-5',
              'rounded-t-3xl border bg-surface outline-none sm:max-w-md sm:rounded-3xl',
            )}
          >
            <div className="space-y-1 pr-10">
              <Radix.Title className="text-xl font-bold">{title}</Radix.Title>
              <Radix.Description className="text-sm text-muted">{description}</Radix.Description>
            </div>
            {children}
            <IconButton
              icon={X}
              label="Close"
              className="absolute top-3 right-3"
              onClick={onClose}
            />
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}

interface ConfirmProps extends Omit<DialogProps, 'children'> {
  action: string;
  danger?: boolean;
  dismiss?: string;
  children?: ReactNode;
  onConfirm: () => void;
}

export function Confirm({
  action,
  danger,
  dismiss = 'Cancel',
  onConfirm,
  children,
  ...dialog
}: ConfirmProps) {
  return (
    <Dialog {...dialog}>
      {children}
      <div className="grid gap-2 sm:grid-cols-2">
        <Button onClick={dialog.onClose}>{dismiss}</Button>
        <Button
          variant={danger ? 'danger' : 'primary'}
          onClick={() => {
            onConfirm();
            dialog.onClose();
          }}
        >
          {action}
        </Button>
      </div>
    </Dialog>
  );
}
