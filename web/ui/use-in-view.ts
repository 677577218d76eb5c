import { useCallback, useState } from 'react';

/** Give `watch` to an element as its `ref`. It counts as in view shortly before it is on screen. */
export function useInView() {
  const [inView, setInView] = useState(false);
  const watch = useCallback((element: Element | null) => {
    if (!element) return undefined;
    const observer = new IntersectionObserver(
      (entries) => setInView(entries.at(-1)?.isIntersecting ?? false),
      { rootMargin: '400px' },
    );
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return { inView, watch };
}
