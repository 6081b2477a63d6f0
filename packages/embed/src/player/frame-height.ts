/**
 * Tells the page around a frame how tall the game is, now and whenever that changes. Canvas resizes the frame
 * by itself on this message; any other host can listen for it.
 */
export function reportHeight(content: HTMLElement): void {
  if (window.parent === window || typeof ResizeObserver === 'undefined') return;
  let last = 0;
  new ResizeObserver(() => {
    const height = Math.ceil(content.getBoundingClientRect().height);
    // The parent can be any site, and a height is no secret.
    if (height && height !== last) window.parent.postMessage({ subject: 'lti.frameResize', height }, '*');
    last = height;
  }).observe(content);
}
