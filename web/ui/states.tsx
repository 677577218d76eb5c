import { LoaderCircle, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from './Button.tsx';
import { ErrorNotice } from './Notice.tsx';
import { usePageTitle } from './Page.tsx';

export function Loading({ children }: { children: string }) {
  return (
    <output className="flex items-center justify-center gap-2 py-14 text-muted">
      <LoaderCircle className="animate-spin text-orange" />
      {children}
    </output>
  );
}

interface EmptyProps {
  icon: LucideIcon;
  title: string;
  /** Use `h1` when this is the whole page. */
  as?: 'h1' | 'p';
  action?: ReactNode;
  children?: ReactNode;
}

function PageTitle({ children, className }: { children: string; className: string }) {
  usePageTitle(children);
  return <h1 className={className}>{children}</h1>;
}

export function Empty({ icon: Icon, title, as, action, children }: EmptyProps) {
  const Title = as === 'h1' ? PageTitle : 'p';
  return (
    <div className="flex flex-col items-center gap-2 px-4 py-10 text-center">
      <span className="mb-1 rounded-2xl bg-raised p-3.5 text-2xl text-muted">
        <Icon />
      </span>
      <Title className="text-lg font-bold">{title}</Title>
      {children && <p className="max-w-md text-muted">{children}</p>}
      {action && <div className="mt-3">{action}</div>}
    </div>
  );
}

/** This shows a spinner until an HTTP read has its answer, or the error if it fails. */
export function Awaiting({
  load,
  children,
}: {
  load: { error?: string; reload: () => void };
  children: string;
}) {
  if (!load.error) return <Loading>{children}</Loading>;
  return (
    <div className="space-y-3">
      <ErrorNotice>{load.error}</ErrorNotice>
      <Button onClick={load.reload}>Try Again</Button>
    </div>
  );
}
