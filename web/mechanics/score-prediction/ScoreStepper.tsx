import { Minus, Plus } from 'lucide-react';
import { IconButton } from '#web/ui/Button.tsx';

interface ScoreStepperProps {
  team: string;
  /** The text is empty while there is no pick, which is not the same as 0. */
  text: string;
  invalid: boolean;
  disabled: boolean;
  onType: (text: string) => void;
  onFinish: () => void;
  onStep: (step: 1 | -1) => void;
}

export function ScoreStepper(props: ScoreStepperProps) {
  const { team, text, invalid, disabled, onType, onFinish, onStep } = props;
  const stepButton = (step: 1 | -1) => (
    <IconButton
      icon={step > 0 ? Plus : Minus}
      size="small"
      className="px-2!"
      label={`${team}: one ${step > 0 ? 'more' : 'fewer'}`}
      disabled={disabled}
      onClick={() => onStep(step)}
    />
  );
  return (
    <div className="flex items-center">
      {stepButton(-1)}
      <input
        inputMode="numeric"
        aria-label={`${team} score`}
        placeholder="-"
        value={text}
        aria-invalid={invalid}
        disabled={disabled}
        onFocus={({ target }) => target.select()}
        onChange={({ target }) => onType(target.value)}
        onKeyDown={({ key }) => key === 'Enter' && onFinish()}
        onBlur={() => document.hasFocus() && onFinish()}
        className="h-10 w-11 rounded-lg border border-edge bg-surface text-center text-lg font-bold placeholder:text-muted disabled:bg-raised aria-invalid:border-red"
      />
      {stepButton(1)}
    </div>
  );
}
