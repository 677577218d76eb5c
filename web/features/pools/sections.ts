import { useEffect, useEffectEvent, useRef, useState, type RefObject } from 'react';

const GAP_PX = 12;
const READER_EVENTS = ['wheel', 'pointerdown', 'keydown'];

/** The address is left alone, so that Back goes to the last page and not the last section. */
export function jumpTo(id: string) {
  const section = document.getElementById(id);
  if (!section) return;
  const heading = section.querySelector('h2') ?? section;
  heading.tabIndex = -1;
  heading.focus({ preventScroll: true });
  section.scrollIntoView();
}

/** The site's header grows while the site is offline, so its height has to be watched. */
export function useStickUnderHeader(bar: RefObject<HTMLElement | null>) {
  useEffect(() => {
    const [header, page] = [document.querySelector('header'), document.documentElement];
    const observer = new ResizeObserver(() => {
      if (!header || !bar.current) return;
      bar.current.style.top = `${header.offsetHeight}px`;
      const pinned = header.offsetHeight + bar.current.offsetHeight + GAP_PX;
      page.style.setProperty('--pinned', `${pinned}px`);
    });
    if (header) observer.observe(header);
    return () => observer.disconnect();
  }, [bar]);
}

/** The section that the address names is kept in view while those above it load. */
export function useLinkedSection() {
  useEffect(() => {
    const section = document.getElementById(location.hash.slice(1));
    if (!section) return undefined;
    const observer = new ResizeObserver(() => section.scrollIntoView());
    observer.observe(document.body);
    function stop() {
      observer.disconnect();
      for (const move of READER_EVENTS) removeEventListener(move, stop);
    }
    for (const move of READER_EVENTS) addEventListener(move, stop, { passive: true });
    return stop;
  }, []);
}

/** A section that was jumped to counts as current, even if it cannot reach the top. */
export function useCurrentSection(bar: RefObject<HTMLElement | null>, ids: string[]) {
  const [current, setCurrent] = useState<string>();
  const landedAt = useRef<number>(undefined);

  const follow = useEffectEvent(() => {
    if (!bar.current || scrollY === landedAt.current) return;
    landedAt.current = undefined;
    const line = bar.current.getBoundingClientRect().bottom + 4 * GAP_PX;
    const atFoot = scrollY > 0 && scrollY + innerHeight >= document.body.scrollHeight - 1;
    const reached = ids.filter((id) => {
      const offered = bar.current?.querySelector(`[href="#${id}"]`)?.clientWidth;
      const top = document.getElementById(id)?.getBoundingClientRect().top ?? Infinity;
      return offered && (atFoot || top <= line);
    });
    setCurrent(scrollY > 0 ? reached.at(-1) : undefined);
  });
  useEffect(() => {
    const onScroll = () => follow();
    addEventListener('scroll', onScroll, { passive: true });
    return () => removeEventListener('scroll', onScroll);
  }, []);

  return {
    current: ids.find((id) => id === current) ?? ids[0],
    goTo: (id: string) => {
      jumpTo(id);
      landedAt.current = scrollY;
      setCurrent(id);
    },
  };
}
