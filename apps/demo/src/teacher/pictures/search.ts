export type Picture = readonly [emoji: string, name: string, keywords: string];
export type PictureKind = { title: string; pictures: readonly Picture[] };

const ONE_EMOJI =
  /\p{RI}{2}|[#*\d]\uFE0F?\u20E3|\p{ExtPict}(?:\p{EMod}|\uFE0F|[\u{E0020}-\u{E007F}]|\u200D\p{ExtPict}){0,12}/u;

/** The first emoji in what was pasted or typed, with all its joins. */
export function emojiIn(text: string): string | undefined {
  return ONE_EMOJI.exec(text)?.[0];
}

const wordsIn = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

/** Lower is better. A picture that does not match has no rank. */
function rankOf([, name, keywords]: Picture, wanted: readonly string[]): number | undefined {
  const named = wordsIn(name);
  const all = [...named, ...wordsIn(keywords)];
  const holds = (words: readonly string[]): boolean =>
    wanted.every((word) =>
      [word, word.replace(/s$/, ''), word.replace(/es$/, '')].some((form) => words.includes(form)),
    );
  if (holds(named)) return named.length;
  if (holds(all)) return 10;
  return wanted.every((word) => all.some((each) => each.startsWith(word))) ? 11 : undefined;
}

/** The pictures whose English name or keywords match, the closest first. */
export function findPictures(kinds: readonly PictureKind[], query: string): Picture[] {
  const wanted = wordsIn(query);
  if (wanted.length === 0) return [];
  return kinds
    .flatMap(({ pictures }) => pictures)
    .flatMap((picture) => {
      const rank = rankOf(picture, wanted);
      return rank === undefined ? [] : { picture, rank };
    })
    .sort((a, b) => a.rank - b.rank)
    .map(({ picture }) => picture);
}

/** An emoji's row, if it is one that older tablets can draw. */
export function pictureFor(kinds: readonly PictureKind[], emoji: string): Picture | undefined {
  const plain = (text: string): string => text.replace(/\uFE0F|\p{EMod}|\u200D[\u2640\u2642]/gu, '');
  return kinds.flatMap(({ pictures }) => pictures).find(([each]) => plain(each) === plain(emoji));
}
