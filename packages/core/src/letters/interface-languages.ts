/**
 * The languages of buttons and messages, each under its own name for itself. Every row but English has one file,
 * packages/react/src/locales/CODE.ts. The table is in core because links are checked against it.
 */
export const INTERFACE_LANGUAGES = {
  en: 'English',
  es: 'Español',
  fr: 'Français',
  de: 'Deutsch',
  pt: 'Português',
  pl: 'Polski',
  uk: 'Українська',
  cy: 'Cymraeg',
  ar: 'العربية',
  ur: 'اردو',
};

export type InterfaceLanguage = keyof typeof INTERFACE_LANGUAGES;
