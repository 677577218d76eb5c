import type { LucideIcon } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '#web/ui/Button.tsx';

/** An open panel takes a row of its own in this grid, under its button. */
export const IMPORT_GRID = 'grid grid-flow-dense gap-2 sm:grid-cols-2';

interface ImportPanelProps {
  icon: LucideIcon;
  label: string;
  children: (close: () => void) => ReactNode;
}

/** Its parent must have the class `IMPORT_GRID`. */
export function ImportPanel({ icon: Icon, label, children }: ImportPanelProps) {
  const [open, setOpen] = useState(false);
  const [toggle, setToggle] = useState<HTMLButtonElement | null>(null);
  function close() {
    setOpen(false);
    toggle?.focus();
  }
  return (
    <>
      <Button ref={setToggle} size="small" aria-expanded={open} onClick={() => setOpen(!open)}>
        <Icon /> {label}
      </Button>
      {open && (
        <div className="col-span-full min-w-0 space-y-4 rounded-xl border p-3.5">
          {children(close)}
        </div>
      )}
    </>
  );
}
