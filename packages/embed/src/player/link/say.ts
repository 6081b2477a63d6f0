// What a link's page says by itself. No other file may have come, so it holds these few sentences in every language.
import { INTERFACE_LANGUAGES, type InterfaceLanguage } from '@learn-em/core/internal';
import { languageAttributes, lastLanguage, storeLanguage } from '@learn-em/react/internal';
import { PAGE_TEXT } from '../../generated/page-text';
import { bestLanguage } from '../browser-language';
import type { Saying } from './between-scripts';

function write(paragraph: HTMLElement, saying: Saying, language: InterfaceLanguage): void {
  paragraph.textContent = PAGE_TEXT[language][saying];
  Object.assign(paragraph, languageAttributes(language));
}

function globe(current: InterfaceLanguage, onChoose: (language: InterfaceLanguage) => void): HTMLElement {
  const menu = document.createElement('select');
  for (const [code, name] of Object.entries(INTERFACE_LANGUAGES))
    menu.add(Object.assign(new Option(`🌐 ${name}`, code, false, code === current), { lang: code }));
  menu.className = 'said';
  menu.onchange = () => onChoose(menu.value as InterfaceLanguage);
  return menu;
}

/** Puts the page's first message, which shows only if the game is slow, into her language. */
export function translateWaiting(): void {
  const waiting = document.querySelector<HTMLElement>('.not-started');
  if (waiting) write(waiting, 'notStarted', bestLanguage(lastLanguage()));
}

/** Takes the place of the page's first message. */
export function say(saying: Saying): void {
  const waiting = document.querySelector('.not-started');
  if (!waiting) return;
  const paragraph = Object.assign(document.createElement('p'), { className: 'said' });
  paragraph.setAttribute('role', 'alert');
  const first = bestLanguage(lastLanguage());
  const menu = globe(first, (language) => {
    storeLanguage(language);
    show(language);
  });
  function show(language: InterfaceLanguage): void {
    write(paragraph, saying, language);
    document.title = PAGE_TEXT[language].title;
    menu.setAttribute('aria-label', PAGE_TEXT[language].language);
    Object.assign(document.documentElement, languageAttributes(language));
  }
  show(first);
  waiting.replaceWith(paragraph, menu);
}
