import type { ReactNode } from 'react';
import { Button } from '#web/ui/Button.tsx';
import { Dialog } from '#web/ui/Dialog.tsx';

interface ChoiceDialogProps {
  title: string;
  description: string;
  /** Each answer is keyed by its button's label, and the first is the suggested one. */
  answers: Record<string, () => void>;
  /** This is called after any answer, and also when the dialog is closed without one. */
  onClose: () => void;
  children?: ReactNode;
}

export function ChoiceDialog({ answers, children, ...dialog }: ChoiceDialogProps) {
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
