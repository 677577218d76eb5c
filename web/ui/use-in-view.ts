import { useCallback, useState } from 'react';

/** Whether an element is on screen or about to be. Give `watch` to it as its `ref`. */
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
