/** Focuses any element, and scrolls no further than it takes to show it, or its start if it is too tall. */
export function reveal(element: HTMLElement | null): void {
  if (!element) return;
  focusInPlace(element);
  element.scrollIntoView({ block: element.offsetHeight > innerHeight ? "start" : "nearest" });
}

function focusInPlace(element: HTMLElement): void {
  if (element.tabIndex < 0) element.tabIndex = -1;
  element.focus({ preventScroll: true });
}

/**
 * When the focused control is removed, as Cancel or Try again is by its own click, the nearest element around it that
 * remains takes the focus. Otherwise a screen reader starts again from the top. Call it once.
 */
export function keepFocus(): void {
  let path: HTMLElement[] = [];
  addEventListener("focusin", (event) => {
    path = event.composedPath().filter((target) => target instanceof HTMLElement);
  });
  new MutationObserver(() => {
    if (document.activeElement !== document.body) return;
    const [last, ...around] = path;
    path = [];
    const heir = last?.isConnected ? undefined : around.find((element) => element.isConnected);
    if (heir && document.hasFocus()) focusInPlace(heir);
  }).observe(document.body, { childList: true, subtree: true });
}
