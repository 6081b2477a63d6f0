import { loadPack, packCatalog } from '@learn-em/core/packs';
import { wordOf, type Row } from '../draft/draft';

/** Every sentence in the built-in packs, under its word as written and in lower case. */
export async function loadSentences(): Promise<Map<string, string>> {
  const packs = await Promise.all(packCatalog.map(({ id }) => loadPack(id)));
  const entries = packs.flatMap(({ words }) =>
    words.flatMap(({ word, sentence }) => (sentence ? [[word, sentence] as const] : [])),
  );
  // The exact spelling comes last and wins, so that "may" and "May" each keep their own.
  return new Map([...entries.map(([word, sentence]) => [word.toLowerCase(), sentence] as const), ...entries]);
}

/** Fills only the sentences that are empty. */
export function withSentences(rows: readonly Row[], sentences: ReadonlyMap<string, string>): Row[] {
  return rows.map((row) => {
    const word = wordOf(row).replace(/’/g, "'");
    const sentence = sentences.get(word) ?? sentences.get(word.toLowerCase());
    return sentence && !row.sentence.trim() ? { ...row, sentence } : row;
  });
}
