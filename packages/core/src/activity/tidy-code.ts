/** A link's code without what mail and chat add: percent-encoding (even twice over) and line breaks. */
export function tidyCode(link: string): string {
  return link
    .replace(/%(?:25)*([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)))
    .replace(/^[^#]*#/, '')
    .replace(/[\s\u00ad\u200b]/g, '');
}
