import { clsx } from 'clsx';
import type { ReactNode } from 'react';

export const TONES = {
  grey: 'bg-raised text-muted',
  orange: 'bg-orange-wash text-orange',
  green: 'bg-green-wash text-green',
  yellow: 'bg-yellow-wash text-yellow',
  blue: 'bg-blue-wash text-blue',
  red: 'bg-red-wash text-red',
};

export type Tone = keyof typeof TONES;

export function Badge({ tone = 'grey', children }: { tone?: Tone; children: ReactNode }) {
  return (
    <span
      className={clsx(
        'inline-flex max-w-full shrink-0 items-center gap-1 rounded-full px-2.5 py-1 text-xs font-semibold',
        TONES[tone],
      )}
    >
      {children}
    </span>
  );
}
