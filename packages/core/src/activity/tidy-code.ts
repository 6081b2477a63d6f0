/**
 * A link's code without what mail and chat add: percent-encoding (even twice over), line breaks, and the address
 * that Outlook's Safe Links or Google's redirect wraps round it, whose other parameters may hold a `#` too.
 */
export function tidyCode(link: string): string {
  const text = link
    .replace(/%(?:25)*([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)))
    .replace(/[\s\u00ad\u200b]/g, '');
  const start = text.search(/(^|#)v\d+-/);
  return text
    .slice(Math.max(start, 0))
    .replace(start < 0 ? /^[^#]*#/ : /^#/, '')
    .replace(/&.*/, '');
}
