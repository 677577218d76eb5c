import { Link } from '@tanstack/react-router';
import { clsx } from 'clsx';
import { Activity, type ReactNode, useEffect, useRef, useState } from 'react';
import { useHasTwoColumns } from '#web/ui/use-media.ts';
import type { TabId } from './use-pool-tab.ts';

const GAP_PX = 12;

export interface PoolTab {
  id: TabId;
  label: string;
  mark?: ReactNode;
  /** A wide screen shows this beside whichever tab is open. */
  beside?: boolean;
  content: ReactNode;
}

/** The site's header grows while the site is offline, so its height has to be watched. */
function useStickUnderHeader() {
  const bar = useRef<HTMLElement>(null);
  useEffect(() => {
    const [header, page] = [document.querySelector('header'), document.documentElement];
    const observer = new ResizeObserver(() => {
      if (!header || !bar.current) return;
      bar.current.style.top = `${header.offsetHeight}px`;
      page.style.setProperty(
        '--pinned',
        `${header.offsetHeight + bar.current.offsetHeight + GAP_PX}px`,
      );
    });
    if (header) observer.observe(header);
    return () => {
      observer.disconnect();
      page.style.removeProperty('--pinned');
    };
  }, []);
  return bar;
}

/** A tab is first drawn when it is first shown. After that it keeps whatever was typed in it. */
function Panel({ tab, open, shown }: { tab: PoolTab; open: boolean; shown: boolean }) {
  const [seen, setSeen] = useState(shown);
  if (shown && !seen) setSeen(true);
  if (!seen) return null;
  const panel = (
    <div
      hidden={!shown}
      className={clsx(
        'min-w-0 space-y-4',
        open ? 'lg:col-start-1 lg:row-span-2 lg:row-start-1' : 'lg:col-start-2',
      )}
    >
      {tab.content}
    </div>
  );
  // Hidden picks stay at work, since they may still be on their way to the server.
  return tab.id === 'picks' ? (
    panel
  ) : (
    <Activity mode={shown ? 'visible' : 'hidden'}>{panel}</Activity>
  );
}

export function PoolTabs({ tabs, current }: { tabs: PoolTab[]; current: TabId }) {
  const bar = useStickUnderHeader();
  const panels = useRef<HTMLDivElement>(null);
  const twoColumns = useHasTwoColumns();

  /** A new tab starts at its top, and the bar stays where the finger found it. */
  function scrollToTop() {
    const [above, below] = [bar.current, panels.current].map((part) =>
      part?.getBoundingClientRect(),
    );
    if (above && below && below.top < above.bottom) scrollBy(0, below.top - above.bottom - GAP_PX);
  }

  return (
    <>
      <nav
        ref={bar}
        aria-label="Sections"
        data-pinned
        className={clsx(
          'sticky z-20 -mx-4 flex overflow-x-auto border-b bg-page px-1 max-sm:-mt-2 lg:mx-0 lg:px-0',
          // The page scrolls clear of what is pinned, unless that is where the focus has gone.
          '[html:has(&):not(:has([data-pinned]_:focus))]:scroll-pt-(--pinned)',
        )}
      >
        {tabs.map(({ id, label, mark }) => (
          <Link
            key={id}
            to="."
            hash={id}
            replace
            resetScroll={false}
            hashScrollIntoView={false}
            activeOptions={{ includeHash: true }}
            aria-current={id === current ? 'page' : undefined}
            onClick={scrollToTop}
            className={clsx(
              'flex h-11 shrink-0 items-center justify-center border-b-2 px-1 pt-0.5',
              'text-[0.8125rem] font-semibold -outline-offset-2 max-sm:grow sm:px-4 sm:text-sm',
              id === current ? 'border-accent' : 'border-transparent text-muted hover:text-ink',
            )}
          >
            <span className="relative">
              {label}
              {mark}
            </span>
          </Link>
        ))}
      </nav>
      <div
        ref={panels}
        className="grid min-h-[calc(100dvh-12rem)] grid-cols-1 content-start items-start gap-4 lg:grid-cols-[minmax(0,1fr)_23rem] lg:grid-rows-[auto_1fr]"
      >
        {tabs.map((tab) => (
          <Panel
            key={tab.id}
            tab={tab}
            open={tab.id === current}
            shown={tab.id === current || (twoColumns && Boolean(tab.beside))}
          />
        ))}
      </div>
    </>
  );
}
