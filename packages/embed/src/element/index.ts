// The entry of learn-em.js.
import { options } from 'preact';
import { renewOnOtherRelease } from '../folder/renew';
import { FONT_FILES } from '../player/font';
import { SCRIPT_URL } from './folder';
import { watchMarkers } from './markers';
import { mount, shareLateStyles, unmountIfGone } from './mount';

const TAG = 'learn-em-game';

/** Offers each `data-part` to `::part()`, and its state too, since no selector can follow `::part()`. */
function mirrorParts(): void {
  const previous = options.vnode;
  options.vnode = (vnode) => {
    const props = vnode.props as Record<string, unknown>;
    if (props['data-part']) props.part = [props['data-part'], props['data-state'] ?? ''].join(' ').trim();
    previous?.(vnode);
  };
}

/**
 * A shadow root cannot declare a font, so it joins the page's, under a name that the page does not use. It is
 * fetched only when a game is drawn, from beside the script.
 */
function offerFont(scriptUrl: string): void {
  for (const { name, unicodeRange } of FONT_FILES) {
    const source = `url("${new URL(name, scriptUrl).href}")`;
    document.fonts.add(new FontFace('LearnEmAndika', source, { unicodeRange, display: 'swap' }));
  }
}

// A second copy of the script leaves everything to the first.
if (typeof customElements !== 'undefined' && !customElements.get(TAG)) {
  if (/^(https?|file):/.test(SCRIPT_URL)) offerFont(SCRIPT_URL);
  // The page is the host's to reload. This makes sure that its next load has the new script.
  renewOnOtherRelease(SCRIPT_URL);
  mirrorParts();
  shareLateStyles();
  customElements.define(
    TAG,
    class extends HTMLElement {
      connectedCallback(): void {
        mount(this);
      }

      disconnectedCallback(): void {
        unmountIfGone(this);
      }
    },
  );
  watchMarkers();
}
