import { useSiteName } from '#web/live/site.ts';
import { clsx } from 'clsx';
import { useEffect, type ReactNode } from 'react';
import { focusPage } from './focus.ts';

/** Call this in the component that draws the page's `h1`. */
export function usePageTitle(title: string) {
  const name = useSiteName();
  useEffect(() => {
    document.title = `${title} · ${name}`;
    // The focus waits on `main` while a page loads.
    if (document.activeElement?.matches('main')) focusPage();
    return () => {
      document.title = name;
    };
  }, [title, name]);
}

/** A longer title would take more than two lines on a phone. */
const LONG_TITLE = 45;

interface PageHeaderProps {
  title: string;
  actions?: ReactNode;
  children?: ReactNode;
}

export function PageHeader({ title, actions, children }: PageHeaderProps) {
  usePageTitle(title);
  const size = title.length > LONG_TITLE ? 'text-lg/snug sm:text-2xl' : 'text-2xl sm:text-3xl';
  return (
    <header className="flex flex-wrap items-end justify-between gap-x-6 gap-y-3">
      <div className="min-w-0 space-y-2">
        <h1 className={clsx('font-extrabold tracking-tight', size)}>{title}</h1>
        {children && <div className="flex flex-wrap items-center gap-2 text-muted">{children}</div>}
      </div>
      {actions && <div className="flex flex-wrap gap-2">{actions}</div>}
    </header>
  );
}
