/**
 * Whether the element lies under a pointer, covered or not. Its rectangle cannot tell, since Safari leaves a CSS
 * `zoom` out of that, and the player zooms to fit a short window.
 */
export function isAt(element: Element, { clientX, clientY }: { clientX: number; clientY: number }): boolean {
  const root = element.getRootNode() as Partial<DocumentOrShadowRoot>;
  return !!root.elementsFromPoint?.(clientX, clientY).includes(element);
}
