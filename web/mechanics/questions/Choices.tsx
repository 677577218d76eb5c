import { clsx } from 'clsx';
import type { Question } from '#domain/mechanics/questions/questions.ts';
import { Button } from '#web/ui/Button.tsx';
import { CONTROL, Options } from '#web/ui/fields.tsx';

/** More choices than this go in a list, which a phone can search and scroll. */
const MOST_BUTTONS = 8;

interface ChoicesProps {
  question: Question;
  chosen: readonly string[];
  /** If several can be chosen, each of those keeps a button, which takes it off again. */
  several?: boolean;
  onChoose: (choice: string) => void;
}

export function Choices({
  question: { question, choices },
  chosen,
  several,
  onChoose,
}: ChoicesProps) {
  const listed = choices.length > MOST_BUTTONS;
  const buttons = listed ? (several ? chosen : []) : choices;
  return (
    <div className="grid grid-cols-2 gap-1.5">
      {buttons.map((choice) => (
        <Button
          key={choice}
          variant={chosen.includes(choice) ? 'primary' : 'secondary'}
          className="min-w-0 px-2! py-1 text-sm wrap-anywhere!"
          aria-pressed={chosen.includes(choice)}
          onClick={() => onChoose(choice)}
        >
          {choice}
        </Button>
      ))}
      {listed && (
        <select
          aria-label={question}
          className={clsx(CONTROL, 'col-span-full')}
          value={several ? '' : (chosen[0] ?? '')}
          onChange={({ target }) => onChoose(target.value)}
        >
          <option value="" disabled>
            Choose from {choices.length}
          </option>
          <Options of={choices} />
        </select>
      )}
    </div>
  );
}
