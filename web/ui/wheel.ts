/**
 * Over a focused number field, the mouse wheel changes the number when the reader meant to scroll.
 * Leaving the field first lets the page scroll, in every form on the site.
 */
export function keepWheelOffNumbers() {
  document.addEventListener(
    'wheel',
    ({ target }) => {
      if (target instanceof HTMLInputElement && target.type === 'number') target.blur();
    },
    { capture: true, passive: true },
  );
}
