import type { ScheduleQuestion } from '#domain/protocol/files.ts';
import { SelectField } from '#web/ui/fields.tsx';
import { Notice } from '#web/ui/Notice.tsx';
import type { Answers } from './use-schedule-file.ts';

function OtherZones({ options }: Pick<ScheduleQuestion, 'options'>) {
  const zones = Intl.supportedValuesOf('timeZone').filter(
    (zone) => !options.some(({ value }) => value === zone),
  );
  return (
    <optgroup label="Elsewhere">
      {zones.map((zone) => (
        <option key={zone} value={zone}>
          {zone.replaceAll('_', ' ')}
        </option>
      ))}
    </optgroup>
  );
}

interface QuestionsProps {
  asked: ScheduleQuestion[];
  answers: Answers;
  onAnswer: (answer: Answers) => void;
}

export function Questions({ asked, answers, onAnswer }: QuestionsProps) {
  return (
    <>
      {asked.some(({ name }) => !answers[name]) && (
        <Notice tone="blue" announce>
          The file can be read in more than one way. Answer below to see its games.
        </Notice>
      )}
      {asked.map(({ name, message, options }) => (
        <SelectField
          key={name}
          label={message}
          value={answers[name] ?? ''}
          onChange={({ target }) => onAnswer({ [name]: target.value })}
        >
          <option value="" disabled>
            Choose one
          </option>
          {options.map(({ value, label }) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
          {name === 'timeZone' && <OtherZones options={options} />}
        </SelectField>
      ))}
    </>
  );
}
