/** Runs in the page. Takes away what Safari 15, Chrome 90 or Firefox 91 lacks. */
export function withoutNewerScript(): void {
  const remove = (owner: object, names: string) =>
    names.split(' ').forEach((name) => Reflect.deleteProperty(owner, name));
  remove(
    window,
    'structuredClone DecompressionStream CompressionStream BroadcastChannel requestIdleCallback reportError OffscreenCanvas scheduler',
  );
  remove(Intl, 'Segmenter supportedValuesOf');
  remove(Object, 'hasOwn groupBy');
  remove(Promise, 'withResolvers');
  remove(Crypto.prototype, 'randomUUID');
  remove(Navigator.prototype, 'locks storage');
  remove(Array.prototype, 'at findLast findLastIndex toSorted toReversed with');
  remove(String.prototype, 'at isWellFormed toWellFormed');
  remove(HTMLDialogElement.prototype, 'showModal show close');
  remove(HTMLFormElement.prototype, 'requestSubmit');
  remove(CSSStyleSheet.prototype, 'replaceSync replace');
  for (const root of [Document, ShadowRoot]) remove(root.prototype, 'adoptedStyleSheets');
}

const NEWER_STYLES =
  /@container|container-type(?=:)|:has(?=\()|:dir(?=\()|:focus-visible|color-mix(?=\()|(?<=\d)(cq[whib]|[dsl]vh|lh)\b|(?<=overflow:)clip/g;

/** Misspells each piece of CSS that they lack, so that a new browser drops what they would drop. */
export function withoutNewerStyles(text: string): string {
  return text.replace(NEWER_STYLES, '$&-unknown');
}
