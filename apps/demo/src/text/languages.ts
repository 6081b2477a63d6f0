import type { InterfaceLanguage } from '@learn-em/react';
import { english, type SiteText } from './english';

const FILES = import.meta.glob<SiteText>('./locales/*.ts', { import: 'default' });

const fileOf = (code: string): (() => Promise<SiteText>) | undefined => FILES[`./locales/${code}.ts`];

/** Fetches one language's text alone. */
export async function loadText(code: InterfaceLanguage): Promise<SiteText> {
  return fileOf(code)?.() ?? english;
}

/** The first of a browser's languages, such as `pt-BR`, that the site has. */
export function browserLanguage(tags: readonly string[]): InterfaceLanguage {
  const codes = tags.map((tag) => tag.toLowerCase().replace(/[-_].*/, ''));
  return codes.find((code): code is InterfaceLanguage => code === 'en' || !!fileOf(code)) ?? 'en';
}
