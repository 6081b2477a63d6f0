import { baseLanguage } from '../../letters/alphabets';

const ENGLISH = 'Word workshop';
const SPANISH = 'Taller de palabras';

/** A child sees it, so it says nothing of who it is for. `topic` is in English. */
export function reteachTitle(topic: string, language: string): string {
  const base = baseLanguage(language);
  return base === 'es' ? SPANISH : base === 'en' ? `${ENGLISH}: ${topic}` : ENGLISH;
}

export function isReteachTitle(title: string): boolean {
  return title === SPANISH || title === ENGLISH || title.startsWith(`${ENGLISH}: `);
}
