import { useEffect } from 'react';
import { toastFailure } from '#web/ui/toast.ts';

/**
 * Names the changes that locked before they were submitted, and forgets them. A save that is
 * under way may still be in time, and reports for itself if it is not.
 */
export function useTooLate(lost: string[], saving: boolean, forget: () => void) {
  useEffect(() => {
    if (saving || lost.length === 0) return;
    toastFailure('Locked before you submitted', `Not saved: ${lost.join(', ')}.`);
    forget();
  });
}
