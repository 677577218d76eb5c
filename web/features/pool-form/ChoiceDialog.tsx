import type { ReactNode } from 'react';
import { Button } from '#web/ui/Button.tsx';
import { Dialog } from '#web/ui/Dialog.tsx';

interface ChoiceProps {
  title: string;
  description: string;
  /** What each button says and does. The first is the one that is suggested. */
  answers: Record<string, () => void>;
  /** Called after any answer, and alone if the question is closed. */
  onClose: () => void;
  children?: ReactNode;
}

/** A question whose answers all change the form, while closing it changes nothing. */
export function Choice({ answers, children, ...dialog }: ChoiceProps) {
  return (
    <Dialog {...dialog}>
      {children}
      <div className="grid gap-2 sm:auto-cols-fr sm:grid-flow-col">
        {Object.entries(answers).map(([label, act], index) => (
          <Button
            key={label}
            variant={index === 0 ? 'primary' : 'secondary'}
            onClick={() => {
              act();
              dialog.onClose();
            }}
          >
            {label}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
