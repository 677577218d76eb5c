import { clsx } from 'clsx';
import { type Matchup, MAX_SCORE, SCORE_RULE, sidesInOrder } from '#domain/pools/games.ts';
import { CONTROL, Options, SelectField } from '#web/ui/fields.tsx';
import { hasBadScore, isBadScore, type TypedResult } from './typed-result.ts';

export const resultBox = (changed: boolean) =>
  clsx('min-w-0 space-y-2 rounded-xl border p-3', changed && 'border-accent ring-1 ring-accent');

export interface ResultFieldProps {
  game: Matchup;
  typed: TypedResult;
  onChange: (typed: TypedResult) => void;
}

const editing = ({ typed, onChange }: ResultFieldProps, field: keyof TypedResult) => ({
  value: typed[field],
  onChange: ({ target }: { target: { value: string } }) =>
    onChange({ ...typed, [field]: target.value }),
});

const UNPLAYED = (
  <>
    <option value="postponed">Postponed</option>
    <option value="void">Void (will not be played)</option>
  </>
);

export const WinnerField = (props: ResultFieldProps) => (
  <SelectField label="Winner" {...editing(props, 'result')}>
    <option value="">No result yet</option>
    <Options of={sidesInOrder(props.game).map((side) => [side, props.game[`${side}Team`]])} />
    <option value="draw">Draw</option>
    {UNPLAYED}
  </SelectField>
);

const scoreInputs = (props: ResultFieldProps) =>
  sidesInOrder(props.game).map((side) => (
    <label key={side} className="flex items-center gap-2">
      <span className="min-w-0 flex-1 font-semibold">
        {props.game[`${side}Team`]} <span className="sr-only">score</span>
      </span>
      <input
        type="number"
        inputMode="numeric"
        min={0}
        max={MAX_SCORE}
        aria-invalid={isBadScore(props.typed[`${side}Score`])}
        placeholder={side === 'away' ? 'Away' : 'Home'}
        className={clsx(CONTROL, 'w-24! shrink-0')}
        disabled={props.typed.result !== 'played'}
        {...editing(props, `${side}Score`)}
      />
    </label>
  ));

export const ScoreFields = (props: ResultFieldProps) => (
  <>
    {scoreInputs(props)}
    {hasBadScore(props.typed) && (
      <p role="alert" className="text-sm text-red">
        {SCORE_RULE}
      </p>
    )}
  </>
);

export const StatusField = (props: ResultFieldProps) => (
  <SelectField label="Status" {...editing(props, 'result')}>
    <option value="played">Going ahead</option>
    {UNPLAYED}
  </SelectField>
);
