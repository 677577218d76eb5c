import { clsx } from 'clsx';
import { ChevronDown, Eye, EyeOff } from 'lucide-react';
import { useId, useState, type ComponentProps, type ReactNode } from 'react';
import { Button } from './Button.tsx';

export const CONTROL = clsx(
  'block min-h-11 w-full min-w-0 rounded-xl border border-edge bg-surface px-3',
  'placeholder:text-muted disabled:bg-raised disabled:text-muted aria-invalid:border-red',
);

export interface Labelled {
  label: string;
  hint?: ReactNode;
  error?: string | undefined;
  className?: string;
}

type Wiring = { id: string; 'aria-invalid': boolean; 'aria-describedby': string | undefined };

interface FieldProps<Props> {
  of: Props;
  /** This draws the control, given every prop that is not the label's. */
  children: (control: Wiring & Omit<Props, keyof Labelled>) => ReactNode;
}

function Field<Props extends Labelled>({ of, children }: FieldProps<Props>) {
  const { label, hint, error, className, ...control } = of;
  const id = useId();
  const noteId = error || hint ? `${id}-note` : undefined;
  return (
    <div className={clsx('min-w-0 space-y-1.5', className)}>
      <label htmlFor={id} className="block text-sm font-semibold">
        {label}
      </label>
      {children({ id, 'aria-invalid': Boolean(error), 'aria-describedby': noteId, ...control })}
      {noteId && (
        <p id={noteId} className={clsx('text-sm', error ? 'text-red' : 'text-muted')}>
          {error ?? hint}
        </p>
      )}
    </div>
  );
}

export const TextField = (props: Labelled & ComponentProps<'input'>) => (
  <Field of={props}>{(input) => <input className={CONTROL} {...input} />}</Field>
);

export const TextAreaField = (props: Labelled & ComponentProps<'textarea'>) => (
  <Field of={props}>
    {(area) => <textarea rows={4} spellCheck={false} className={clsx(CONTROL, 'py-2')} {...area} />}
  </Field>
);

export const NumberField = (props: ComponentProps<typeof TextField>) => (
  <TextField type="number" inputMode="numeric" min={0} {...props} />
);

export const SelectField = (props: Labelled & ComponentProps<'select'>) => (
  <Field of={props}>
    {(select) => (
      <div className="relative">
        <select className={clsx(CONTROL, 'appearance-none truncate pr-9')} {...select} />
        <ChevronDown className="pointer-events-none absolute top-3.5 right-3 text-muted" />
      </div>
    )}
  </Field>
);

type Option = string | number | readonly [value: string | number, label: string];

export const Options = ({ of }: { of: readonly Option[] }) =>
  of.map((option) => {
    const [value, label] = typeof option === 'object' ? option : [option, option];
    return (
      <option key={value} value={value}>
        {label}
      </option>
    );
  });

export function PasswordField(props: Labelled & ComponentProps<'input'>) {
  const [shown, setShown] = useState(false);
  return (
    <Field of={props}>
      {(input) => (
        <div className="relative">
          <input type={shown ? 'text' : 'password'} className={clsx(CONTROL, 'pr-12')} {...input} />
          <Button
            variant="quiet"
            size="icon"
            className="absolute top-0 right-0"
            onClick={() => setShown(!shown)}
          >
            {shown ? <EyeOff /> : <Eye />}
            <span className="sr-only">{shown ? 'Hide password' : 'Show password'}</span>
          </Button>
        </div>
      )}
    </Field>
  );
}

export function SwitchField({ label, hint, error, ...input }: Labelled & ComponentProps<'input'>) {
  const id = useId();
  return (
    <div className="flex items-center justify-between gap-4">
      <div className="text-sm">
        <label htmlFor={id} className="font-semibold">
          {label}
        </label>
        <p id={`${id}-note`} className={error ? 'text-red' : 'text-muted'}>
          {error ?? hint}
        </p>
      </div>
      <input
        id={id}
        type="checkbox"
        // oxlint-disable-next-line role-has-required-aria-props -- a checkbox reports its own state
        role="switch"
        aria-describedby={`${id}-note`}
        className={clsx(
          'h-7 w-12 shrink-0 cursor-pointer appearance-none rounded-full bg-edge p-1 transition',
          'before:block before:size-5 before:rounded-full before:bg-white before:transition',
          'checked:bg-accent checked:before:translate-x-5 disabled:opacity-50',
        )}
        {...input}
      />
    </div>
  );
}
