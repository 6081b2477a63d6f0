import type { InterfaceLanguage } from '@learn-em/core/internal';
import { LOCALE_CODES } from '../generated/names';

/** The first of `wanted` that we have, then the first of the browser's languages, and then English. */
export function bestLanguage(...wanted: unknown[]): InterfaceLanguage {
  const codes = [...wanted, ...navigator.languages.map((tag) => tag.split('-')[0])];
  return (codes.find((code) => code === 'en' || LOCALE_CODES.includes(code as string)) ??
    'en') as InterfaceLanguage;
}
