import type { Level, WordEntry } from '@learn-em/core';
import { listFor } from '@learn-em/core/internal';
import type { Locales } from '@learn-em/react/internal';
import spanish from '@learn-em/react/locales/es';
import { localesBeside } from '../folder/locales';
import { fetchValue } from '../folder/script-value';
import { EMOJI, SENTENCES } from '../generated/easy-words';

/** The address of learn-em.js, which is known only while it first runs. */
export const SCRIPT_URL =
  (typeof document !== 'undefined' && (document.currentScript as HTMLScriptElement | null)?.src) || '';

/** What goes before a hand-in's code. The player's page takes it to the Class page, or says what it is. */
export const HAND_IN_URL = /^https?:/.test(SCRIPT_URL) ? `${new URL('play.html', SCRIPT_URL).href}#` : '';

/** The script holds Spanish and the easy sentences, so that it plays alone. It fetches the rest from its folder. */
export const LOCALES: Locales = { ...localesBeside(SCRIPT_URL), es: spanish };

export async function loadLevel(level: Level): Promise<readonly WordEntry[]> {
  if (level !== 'easy') return fetchValue(`dictionary-${level}.js`, SCRIPT_URL);
  return listFor({ level }).entries.map((entry, at) => ({
    ...entry,
    sentence: SENTENCES[at]?.replace('_', entry.word),
    emoji: EMOJI[at] || undefined,
  }));
}
