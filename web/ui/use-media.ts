import { useSyncExternalStore } from 'react';

function mediaHook(query: string) {
  const media = matchMedia(query);
  function subscribe(changed: () => void) {
    media.addEventListener('change', changed);
    return () => media.removeEventListener('change', changed);
  }
  return function useMedia() {
    return useSyncExternalStore(subscribe, () => media.matches);
  };
}

/** This is for a layout that differs too much between a phone and a desktop for CSS alone. */
export const useIsWide = mediaHook('(min-width: 48rem)');

/** Only motion that a script makes needs this. The theme stops all that CSS makes. */
export const useLessMotion = mediaHook('(prefers-reduced-motion: reduce)');

export const useHasTwoColumns = mediaHook('(min-width: 64rem)');
