import { clsx } from 'clsx';
import { useRef, type ReactNode } from 'react';
import { useCurrentSection, useLinkedSection, useStickUnderHeader } from './sections.ts';

interface SectionProps {
  id?: string;
  className?: string;
  children: ReactNode;
}

export const Section = ({ id, className, children }: SectionProps) => (
  <section id={id} className={clsx('space-y-4 empty:hidden', className)}>
    {children}
  </section>
);

interface SectionLink {
  id: string;
  label: string;
  /** A wide screen shows the side column all the time, so it needs no link there. */
  inSideColumn?: boolean;
  mark?: (here: boolean) => ReactNode;
}

export function SectionBar({ links }: { links: SectionLink[] }) {
  const bar = useRef<HTMLElement>(null);
  useStickUnderHeader(bar);
  useLinkedSection();
  const { current, goTo } = useCurrentSection(
    bar,
    links.map(({ id }) => id),
  );
  return (
    <nav
      ref={bar}
      aria-label="Sections"
      data-pinned
      className={clsx(
        'sticky z-20 -mx-4 flex overflow-x-auto border-b bg-page px-2 max-sm:-mt-2 lg:mx-0 lg:pl-84',
        // The page scrolls clear of what is pinned, unless that is where the focus has gone.
        '[html:has(&):not(:has([data-pinned]_:focus))]:scroll-pt-(--pinned)',
      )}
    >
      {links.map(({ id, label, inSideColumn, mark }) => (
        <a
          key={id}
          href={`#${id}`}
          aria-current={id === current ? 'location' : undefined}
          onClick={(event) => {
            event.preventDefault();
            goTo(id);
          }}
          className={clsx(
            'flex h-11 shrink-0 items-center justify-center border-b-2 px-1.5 pt-0.5',
            'text-[0.8125rem] font-semibold -outline-offset-2 max-sm:grow sm:px-4 sm:text-sm',
            id === current ? 'border-accent' : 'border-transparent text-muted hover:text-ink',
            inSideColumn && 'lg:hidden',
          )}
        >
          <span className="relative">
            {label}
            {mark?.(id === current)}
          </span>
        </a>
      ))}
    </nav>
  );
}
