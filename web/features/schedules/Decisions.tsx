import { formatNumber } from '#domain/text.ts';
import { Options, SelectField } from '#web/ui/fields.tsx';

/** A decision is something about one game that only the person importing can settle. */
export interface Decision {
  key: string;
  question: string;
  detail: string;
  /** Each label is keyed by its value. */
  options: Record<string, string>;
}

export type Decided = ReadonlyMap<string, string>;

interface DecisionsProps {
  decisions: Decision[];
  decided: Decided;
  onChange: (decided: Decided) => void;
}

const Answers = ({ options }: Pick<Decision, 'options'>) => (
  <>
    <option value="" disabled>
      Choose one
    </option>
    <Options of={Object.entries(options)} />
  </>
);

export function Decisions({ decisions, decided, onChange }: DecisionsProps) {
  if (decisions.length === 0) return null;
  const open = decisions.filter(({ key }) => !decided.has(key));
  const decide = (some: Decision[], value: string) =>
    onChange(
      new Map([
        ...decided,
        ...some.filter(({ options }) => value in options).map(({ key }) => [key, value] as const),
      ]),
    );
  return (
    <fieldset className="min-w-0 space-y-3">
      <legend className="text-sm font-bold">
        Likely the same game ({formatNumber(decisions.length)})
      </legend>
      {open[0] && open.length > 2 && (
        <SelectField
          label={`For all ${formatNumber(open.length)} that are undecided`}
          value=""
          onChange={({ target }) => decide(open, target.value)}
        >
          <Answers options={open[0].options} />
        </SelectField>
      )}
      {decisions.map((one) => (
        <SelectField
          key={one.key}
          label={one.question}
          hint={one.detail}
          value={decided.get(one.key) ?? ''}
          onChange={({ target }) => decide([one], target.value)}
        >
          <Answers options={one.options} />
        </SelectField>
      ))}
    </fieldset>
  );
}
