const TAGS =
  'en en-GB en-US en-AU ar cs cy da de el es fi fr ga he hi hu is it ja ko nb nl pl pt ro ru sv th tr uk ur vi zh';

/** The languages to choose from, English first, with the list's own among them. */
export function languageChoices(current: string): { tag: string; name: string }[] {
  const names = Intl.DisplayNames && new Intl.DisplayNames(['en'], { type: 'language' });
  const choices = [...new Set([...TAGS.split(' '), current])].map((tag) => {
    try {
      return { tag, name: tag === 'und' ? 'Another language' : (names?.of(tag) ?? tag) };
    } catch {
      return { tag, name: tag };
    }
  });
  return [...choices.slice(0, 4), ...choices.slice(4).sort((a, b) => a.name.localeCompare(b.name))];
}
