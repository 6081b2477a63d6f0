/** A name in any case, with any full stops, hyphens or apostrophes. Its words stay apart. */
export function spacedNameKey(name: string): string {
  // By way of capitals, ß meets SS and ı meets I. Lower case leaves İ with a dot of its own.
  const folded = name
    .normalize('NFKC')
    .replace(/[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]/g, '')
    .toUpperCase()
    .toLowerCase()
    .replace(/i\u0307/g, 'i')
    .trim();
  const words = folded.replace(/['‘’ʼ`]/g, '').split(/[\s.-]+/);
  return words.filter(Boolean).join(' ') || folded;
}

/** Equal for two ways of typing one name: in any case or spacing, with any full stops, hyphens or apostrophes. */
export function nameKey(name: string): string {
  return spacedNameKey(name).replace(/ /g, '');
}
