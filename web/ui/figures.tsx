import { clsx } from 'clsx';
import type { ReactNode } from 'react';

/** This must go in a `dl`. */
export function Stat({
  label,
  className,
  children,
}: {
  label: string;
  className?: string;
  children: ReactNode;
}) {
  return (
    <div className={clsx('min-w-0', className)}>
      <dt className="text-xs font-medium text-muted">{label}</dt>
      <dd className="text-lg font-bold wrap-normal">{children}</dd>
    </div>
  );
}

/** This must go in a `dl`. */
export function Fact({ label, children }: { label: string; children: ReactNode }) {
  return (
    <div className="flex items-baseline justify-between gap-4 py-1.5 text-sm">
      <dt className="shrink-0 text-muted">{label}</dt>
      <dd className="min-w-0 text-right font-semibold">{children}</dd>
    </div>
  );
}

export function Progress({ label, percent }: { label: string; percent: number }) {
  return (
    <progress
      aria-label={label}
      max={100}
      value={percent}
      className={clsx(
        'block h-1.5 w-full appearance-none overflow-hidden rounded-full bg-raised',
        '[&::-moz-progress-bar]:bg-accent [&::-webkit-progress-bar]:bg-raised',
        '[&::-webkit-progress-value]:bg-accent motion-safe:[&::-webkit-progress-value]:transition-all',
      )}
    />
  );
}
