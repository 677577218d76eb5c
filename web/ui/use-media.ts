import { useSyncExternalStore } from 'react';

const WIDE = '(min-width: 48rem)';

function onResize(changed: () => void) {
  const query = matchMedia(WIDE);
  query.addEventListener('change', changed);
  return () => query.removeEventListener('change', changed);
}

/** For a layout that differs too much between a phone and a desktop for CSS alone. */
export const useIsWide = () => useSyncExternalStore(onResize, () => matchMedia(WIDE).matches);
