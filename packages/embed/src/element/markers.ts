import { MARKER } from './attributes';
import { mount, unmountIfGone } from './mount';

const SELECTOR = `div[${MARKER}]`;

function markersIn(node: Node): HTMLElement[] {
  if (!(node instanceof Element)) return [];
  const inside = [...node.querySelectorAll<HTMLElement>(SELECTOR)];
  return node.matches(SELECTOR) ? [node as HTMLElement, ...inside] : inside;
}

/** Runs a game in every `<div data-learn-em>`, including those that the page adds or marks later. */
export function watchMarkers(): void {
  const startIn = (node: Node): void => {
    if (node.isConnected) markersIn(node).forEach(mount);
  };
  new MutationObserver((changes) => {
    for (const { type, target, addedNodes, removedNodes } of changes) {
      if (type === 'attributes') startIn(target);
      addedNodes.forEach(startIn);
      removedNodes.forEach((node) => markersIn(node).forEach(unmountIfGone));
    }
  }).observe(document, { subtree: true, childList: true, attributeFilter: [MARKER] });
  startIn(document.documentElement);
}
