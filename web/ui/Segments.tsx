interface SegmentsProps<Value> {
  options: [value: Value, label: string][];
  value: Value;
  onChange: (value: Value) => void;
}

/** Chooses between a few views of the same thing. */
export const Segments = <Value,>({ options, value, onChange }: SegmentsProps<Value>) => (
  <div className="flex rounded-xl bg-raised p-1">
    {options.map(([option, label]) => (
      <button
        key={label}
        type="button"
        aria-pressed={option === value}
        className="min-h-9 flex-1 rounded-lg text-sm font-semibold text-muted aria-pressed:bg-surface aria-pressed:text-ink aria-pressed:shadow"
        onClick={() => onChange(option)}
      >
        {label}
      </button>
    ))}
  </div>
);
