import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '#web/ui/Button.tsx';

interface NudgeProps {
  label: string;
  text: string;
  onDismiss: () => void;
  children: ReactNode;
}

export function Nudge({ label, text, onDismiss, children }: NudgeProps) {
  return (
    <aside aria-label={label} className="bg-blue-wash text-xs sm:text-sm">
      <div className="mx-auto flex max-w-6xl items-center gap-2 px-4 py-0.5">
        <p className="min-w-0 flex-1 text-blue">{text}</p>
        {children}
        <IconButton
          icon={X}
          size="small"
          className="-mr-3 -ml-1"
          label="Not now"
          onClick={onDismiss}
        />
      </div>
    </aside>
  );
}
