/** These can take the focus in place of a control that has gone. */
const AREAS = 'li, fieldset, form, section, [role=tabpanel], [role=dialog]';

/** This holds the control that last had the focus, and then the areas around it, nearest first. */
let focusTrail: HTMLElement[] = [];

const isUsable = (element: HTMLElement) => element.isConnected && !element.matches(':disabled');
const isInDialog = (element: Element | undefined) => Boolean(element?.closest('[aria-modal]'));

/** An area is focusable only while it has the focus, so that a tap never focuses it. */
function moveFocusTo(element: HTMLElement) {
  if (element.tabIndex < 0 && !element.hasAttribute('tabindex')) {
    element.tabIndex = -1;
    element.onblur = () => document.hasFocus() && element.removeAttribute('tabindex');
  }
  element.focus({ preventScroll: true });
}

/** This makes a screen reader say where it is. A page that is still loading has no heading yet. */
export function focusPage() {
  const main = document.querySelector('main');
  if (main && !document.querySelector('[aria-modal]'))
    moveFocusTo(main.querySelector('h1') ?? main);
}

function focusFirstUsable(places: HTMLElement[]) {
  const nearest = places.find(isUsable);
  if (nearest) moveFocusTo(nearest);
  else focusPage();
}

/** Call this as a dialog opens. The function that it returns puts the focus back afterwards. */
export function rememberFocus() {
  const [places, page] = [focusTrail, location.pathname];
  return () => {
    const taken = !document.activeElement?.matches('body, main, h1');
    if (!taken) focusFirstUsable(page === location.pathname ? places : []);
  };
}

/** If a closing menu has opened a page, the focus stays with that page. */
export function leaveFocusOnPage(closing: Event) {
  if (document.activeElement?.closest('main')) closing.preventDefault();
}

/** When the focused control is removed or disabled, the nearest area around it takes the focus. */
export function catchDroppedFocus() {
  document.addEventListener('focusin', (event) => {
    const path = event
      .composedPath()
      .filter((one) => one instanceof HTMLElement)
      .filter((one) => one.matches(one === event.target ? ':not(main)' : AREAS));
    // The way out of a dialog is to whatever opened it.
    const behind = isInDialog(path[0])
      ? focusTrail.filter((one) => one.isConnected && !isInDialog(one))
      : [];
    focusTrail = [...path, ...behind];
  });
  // A tap on the background gives the focus up on purpose.
  document.addEventListener('click', ({ target }) => {
    const onControl = target instanceof Element && target.closest('a, button');
    if (!onControl && document.activeElement === document.body) focusTrail = [];
  });

  function isDropped() {
    const [control] = focusTrail;
    const { activeElement, body } = document;
    return control && !isUsable(control) && (activeElement === body || activeElement === control);
  }
  // This waits a frame, so that a component that knows of a better place goes first.
  const observer = new MutationObserver(() => {
    if (isDropped()) requestAnimationFrame(() => isDropped() && focusFirstUsable(focusTrail));
  });
  observer.observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ['disabled'],
  });
}
