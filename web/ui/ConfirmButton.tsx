import { useState, type ComponentProps } from 'react';
import { Button } from './Button.tsx';
import { Confirm } from './Dialog.tsx';

interface ConfirmButtonProps extends ComponentProps<typeof Button> {
  question: Omit<ComponentProps<typeof Confirm>, 'onConfirm' | 'onClose'>;
  onConfirm: () => void;
}

/** This button asks first, because what it does cannot be undone. */
export function ConfirmButton({ question, onConfirm, ...button }: ConfirmButtonProps) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button {...button} onClick={() => setAsking(true)} />
      {asking && (
        <Confirm danger {...question} onConfirm={onConfirm} onClose={() => setAsking(false)} />
      )}
    </>
  );
}
