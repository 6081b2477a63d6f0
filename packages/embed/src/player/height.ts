/** A shorter window is a phone's, or has been zoomed on purpose, and is left to scroll. */
const MIN_FITTED_HEIGHT = 600;
const ZOOM_STEPS = ['0.95', '0.9', '0.85', '0.8'];

/**
 * Tells the page around a frame how tall the game would like to be, whenever that changes. Canvas resizes the
 * frame on this message. Where nothing does, a game made too tall by a big alphabet or a long clue shrinks a little.
 */
export function watchHeight(content: HTMLElement): void {
  const bottom = (element: Element): number => Math.ceil(element.getBoundingClientRect().bottom + scrollY);
  let reported = 0;

  function measure(): void {
    content.style.zoom = '';
    const height = bottom(content);
    if (window.parent !== window && height > 0 && height !== reported) {
      // The parent can be any site, and a height is no secret.
      window.parent.postMessage({ subject: 'lti.frameResize', height }, '*');
      reported = height;
    }
    if (innerHeight < MIN_FITTED_HEIGHT || height > innerHeight * 1.25) return;
    // Safari leaves the zoom out of the content's own rectangle.
    for (const zoom of ZOOM_STEPS) if (bottom(document.body) > innerHeight) content.style.zoom = zoom;
  }

  // A change of size made inside the observer's own callback is reported as an error.
  const measureSoon = (): unknown => setTimeout(measure);
  new ResizeObserver(measureSoon).observe(content);
  addEventListener('resize', measureSoon);
}
