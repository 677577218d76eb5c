import type { Question } from '#domain/protocol/tables.ts';
import { Options, SelectField } from '#web/ui/fields.tsx';
import { Notice } from '#web/ui/Notice.tsx';
import type { Answers } from './use-file-reading.ts';

function OtherZones({ options }: Pick<Question, 'options'>) {
  const zones = Intl.supportedValuesOf('timeZone').filter(
    (zone) => !options.some(({ value }) => value === zone),
  );
  return (
    <optgroup label="Elsewhere">
      <Options of={zones.map((zone) => [zone, zone.replaceAll('_', ' ')])} />
    </optgroup>
  );
}

interface QuestionsProps {
  asked: Question[];
  answers: Answers;
  onAnswer: (answer: Answers) => void;
}

export function Questions({ asked, answers, onAnswer }: QuestionsProps) {
  // `columns` may hold the answers to earlier questions.
  const answerTo = ({ name, options }: Omit<Question, 'message'>) =>
    name !== 'columns' || options.some(({ value }) => value === answers[name])
      ? (answers[name] ?? '')
      : '';
  return (
    <>
      {asked.some((question) => !answerTo(question)) && (
        <Notice tone="blue" announce>
          The file can be read in more than one way. Answer below to go on.
        </Notice>
      )}
      {asked.map(({ name, message, options }) => (
        <SelectField
          key={name}
          label={message}
          value={answerTo({ name, options })}
          onChange={({ target }) => onAnswer({ [name]: target.value })}
        >
          <option value="" disabled>
            Choose one
          </option>
          <Options of={options.map(({ value, label }) => [value, label])} />
          {name === 'timeZone' && <OtherZones options={options} />}
        </SelectField>
      ))}
    </>
  );
}
