import type { Locale, Locales } from '@learn-em/react/internal';
import { LOCALE_CODES } from '../generated/names';
import { fetchValue } from './script-value';

/** Every language, to be fetched when it is asked for from the folder that holds `url`. */
export function localesBeside(url: string): Locales {
  return Object.fromEntries(
    LOCALE_CODES.map((code) => [code, () => fetchValue<Locale>(`locale-${code}.js`, url)]),
  );
}
