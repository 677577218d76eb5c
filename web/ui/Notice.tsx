import { clsx } from 'clsx';
import { Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { TONES, type Tone } from './Badge.tsx';

interface NoticeProps {
  tone?: Tone;
  /** Screen readers read the notice out when it appears, if this is true. */
  announce?: boolean;
  children: ReactNode;
}

export function Notice({ tone = 'grey', announce, children }: NoticeProps) {
  const warning = tone === 'red' || tone === 'yellow';
  const Icon = warning ? TriangleAlert : Info;
  const role = announce ? (warning ? 'alert' : 'status') : undefined;
  return (
    <div role={role} className={clsx('flex gap-2.5 rounded-xl px-3.5 py-3 text-sm', TONES[tone])}>
      <Icon className="mt-0.5" />
      <div className="min-w-0 flex-1">{children}</div>
    </div>
  );
}

export const ErrorNotice = ({ children }: { children: ReactNode }) =>
  children ? (
    <Notice tone="red" announce>
      {children}
    </Notice>
  ) : null;
