import {
  wordStandings,
  type Progress,
  type WordEntry,
  type WordList,
  type WordStanding,
} from '@learn-em/core';
import { loadPack, packCatalog } from '@learn-em/core/packs';
import type { CuedWord } from '@learn-em/react';

/** The language of every built-in pack. */
const PACK_LANGUAGE = 'en';

const isTricky = ({ trouble, lastResult }: WordStanding): boolean => !!trouble || lastResult === 'game-lost';

/** The built-in words, with those of the chosen pack last. A pack that cannot be fetched is done without. */
async function packWords(chosen: string): Promise<CuedWord[]> {
  const ids = [...packCatalog.map(({ id }) => id).filter((id) => id !== chosen), chosen];
  const packs = await Promise.all(ids.map((id) => loadPack(id).catch(() => undefined)));
  return packs.flatMap((pack) => pack?.words ?? []).map((entry) => ({ ...entry, language: PACK_LANGUAGE }));
}

/**
 * The words of a garden that are due, or all of them if none is, as a list for each language. The list with the
 * latest tricky word is first. A teacher's sentence is used before a built-in one.
 */
export async function gardenLists(
  progress: Progress,
  day: string,
  sources: { cues: readonly CuedWord[]; pack: string },
): Promise<WordList[]> {
  const all = wordStandings(progress, day);
  const due = all.filter(({ dueDay }) => dueDay <= day);
  const words = (due.length > 0 ? due : all).sort(
    (a, b) => +isTricky(b) - +isTricky(a) || b.lastDay.localeCompare(a.lastDay),
  );

  const keyOf = ({ language, word }: CuedWord): string => `${language} ${word}`;
  const taught = new Set(sources.cues.map(keyOf));
  const needsPacks = words.some((one) => one.language === PACK_LANGUAGE && !taught.has(keyOf(one)));
  const known = [...(needsPacks ? await packWords(sources.pack) : []), ...sources.cues];
  const entries = new Map<string, WordEntry>(known.map((one) => [keyOf(one), one]));

  return [...new Set(words.map(({ language }) => language))].map((language) => ({
    language,
    words: words
      .filter((one) => one.language === language)
      .map((one) => entries.get(keyOf(one)) ?? { word: one.word }),
  }));
}
