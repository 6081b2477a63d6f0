/** Every other number on her screen is in these digits, and her school keeps this calendar. */
const AS_AT_SCHOOL = { calendar: 'gregory', numberingSystem: 'latn', timeZone: 'UTC' };

function hasNames(language: string): boolean {
  try {
    return Intl.DateTimeFormat.supportedLocalesOf(language).length > 0;
  } catch {
    // A host's messages may name no real language.
    return false;
  }
}

/**
 * A day in the interface's language, with the browser's own order of day and month where they share a language. A
 * browser may have no names for her days and months, as Chrome has none in Welsh, and then it is in figures.
 */
export function formatDay(day: string, language: string, format: Intl.DateTimeFormatOptions): string {
  const date = new Date(day);
  if (!hasNames(language)) {
    const year = format.year && 'numeric';
    return date.toLocaleDateString(undefined, { day: 'numeric', month: 'numeric', year, ...AS_AT_SCHOOL });
  }
  const own = globalThis.navigator?.languages?.find((tag) => tag.startsWith(`${language}-`) && hasNames(tag));
  return date.toLocaleDateString(own ?? language, { ...format, ...AS_AT_SCHOOL });
}
