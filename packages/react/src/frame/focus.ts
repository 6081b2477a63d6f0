/** Whether focus is on or inside an element, in the document or in a shadow root. */
export function holdsFocus(element: Element | null): boolean {
  return !!element?.contains((element.getRootNode() as Document | ShadowRoot).activeElement);
}

/** Focuses the first match inside `root`, or `root` itself, and never scrolls the host page. */
export function focusWithin(root: HTMLElement | null, selector?: string): void {
  ((selector && root?.querySelector<HTMLElement>(selector)) || root)?.focus({ preventScroll: true });
}
