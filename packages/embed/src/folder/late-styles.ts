import { LENT_PREACT } from './lent-preact';
import { ownFolder } from './own-folder';
import { fetchValue } from './script-value';

// An event, since the script that fetches a part may itself have been fetched, and knows nothing of the page.
const EVENT = 'learn-em:styles';

/** Calls `onStyles` with the stylesheet of each part that is fetched from now on. */
export function watchLateStyles(onStyles: (css: string) => void): void {
  addEventListener(EVENT, (event) => onStyles((event as CustomEvent<string>).detail));
}

/** Fetches a part whose styles come with it. */
export async function fetchStyledPart<Part>(name: string): Promise<Part> {
  const { part, css } = await fetchValue<{ part: Part; css: string }>(name, ownFolder(), LENT_PREACT);
  dispatchEvent(new CustomEvent(EVENT, { detail: css }));
  return part;
}
