import { Minus, Plus } from 'lucide-react';
import { Button } from '#web/ui/Button.tsx';

interface ScoreStepperProps {
  team: string;
  /** Undefined while there is no pick, which is not the same as 0. */
  score: number | undefined;
  max: number;
  disabled: boolean;
  onChange: (score: number) => void;
}

export function ScoreStepper({ team, score, max, disabled, onChange }: ScoreStepperProps) {
  const set = (wanted: number) => onChange(Math.min(max, Math.max(0, wanted)));
  return (
    <div className="flex items-center">
      <Button
        variant="quiet"
        size="small"
        className="px-2!"
        aria-label={`${team}: one fewer`}
        disabled={disabled}
        onClick={() => set((score ?? 1) - 1)}
      >
        <Minus />
      </Button>
      <input
        inputMode="numeric"
        aria-label={`${team} score`}
        placeholder="-"
        value={score ?? ''}
        disabled={disabled}
        onFocus={({ target }) => target.select()}
        onChange={({ target }) => set(Number(target.value.replace(/\D/g, '')))}
        className="h-10 w-11 rounded-lg border border-edge bg-surface text-center text-lg font-bold placeholder:text-muted disabled:bg-raised"
      />
      <Button
        variant="quiet"
        size="small"
        className="px-2!"
        aria-label={`${team}: one more`}
        disabled={disabled}
        onClick={() => set((score ?? 0) + 1)}
      >
        <Plus />
      </Button>
    </div>
  );
}
