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

type ControlProps = { id: string; 'aria-invalid': boolean; 'aria-describedby': string | undefined };

function Field({
  label,
  hint,
  error,
  className,
  children,
}: Labelled & { children: (props: ControlProps) => ReactNode }) {
  const id = useId();
  const noteId = error || hint ? `${id}-note` : undefined;
  return (
    <div className={clsx('min-w-0 space-y-1.5', className)}>
      <label htmlFor={id} className="block text-sm font-semibold">
        {label}
      </label>
      {children({ id, 'aria-invalid': Boolean(error), 'aria-describedby': noteId })}
      {noteId && (
        <p id={noteId} className={clsx('text-sm', error ? 'text-red' : 'text-muted')}>
          {error ?? hint}
        </p>
      )}
    </div>
  );
}

export function TextField({
  label,
  hint,
  error,
  className,
  ...input
}: Labelled & ComponentProps<'input'>) {
  return (
    <Field {...{ label, hint, error, className }}>
      {(control) => <input className={CONTROL} {...control} {...input} />}
    </Field>
  );
}

export function TextAreaField({
  label,
  hint,
  error,
  className,
  ...input
}: Labelled & ComponentProps<'textarea'>) {
  return (
    <Field {...{ label, hint, error, className }}>
      {(control) => (
        <textarea
          rows={4}
          spellCheck={false}
          className={clsx(CONTROL, 'py-2')}
          {...control}
          {...input}
        />
      )}
    </Field>
  );
}

export const NumberField = (props: ComponentProps<typeof TextField>) => (
  <TextField type="number" inputMode="numeric" min={0} {...props} />
);

export function SelectField({
  label,
  hint,
  error,
  className,
  ...select
}: Labelled & ComponentProps<'select'>) {
  return (
    <Field {...{ label, hint, error, className }}>
      {(control) => (
        <div className="relative">
          <select
            className={clsx(CONTROL, 'appearance-none truncate pr-9')}
            {...control}
            {...select}
          />
          <ChevronDown className="pointer-events-none absolute top-3.5 right-3 text-muted" />
        </div>
      )}
    </Field>
  );
}

export function PasswordField({
  label,
  hint,
  error,
  ...input
}: Labelled & ComponentProps<'input'>) {
  const [shown, setShown] = useState(false);
  return (
    <Field {...{ label, hint, error }}>
      {(control) => (
        <div className="relative">
          <input
            type={shown ? 'text' : 'password'}
            className={clsx(CONTROL, 'pr-12')}
            {...control}
            {...input}
          />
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
