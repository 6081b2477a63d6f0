import { splitParts, splitSounds } from '@learn-em/core/sounds';
import { hasVowel, placed, syllableStarts } from './syllables';

/** Where a word's prefixes, bases and suffixes meet, as it is spelled: un-happi-ness, hop-ping, fall-ing. */
function partStarts(word: string, language: string): number[] {
  const parts = splitParts(word, { language });
  const starts: number[] = [];
  let end = word.length;
  for (let index = parts.length - 1; parts[index]?.kind === 'suffix'; index--) {
    const [before = '', suffix = ''] = [parts[index - 1]?.text, parts[index]?.text];
    // An ending that was changed by the next one, as the y is in luck-i-ly, cannot be placed, nor can any before it.
    if (!word.slice(0, end).endsWith(suffix)) break;
    end -= suffix.length;
    const isDoubled = word.slice(0, end).endsWith(before + before.slice(-1));
    starts.push(isDoubled ? end - 1 : end);
    if (isDoubled) end--;
  }
  let start = 0;
  for (const [index, { text }] of parts.entries()) {
    if ((parts[index + 1]?.kind ?? 'suffix') === 'suffix' || !word.startsWith(text, start)) break;
    starts.push((start += text.length));
  }
  return starts.sort((one, other) => one - other);
}

function startsIn(word: string, language: string): number[] {
  const graphemes = splitSounds(word, { language });
  const meetings = partStarts(word, language);
  // Without its sounds, only a part of three letters or more is sure to be one that can be said.
  if (!graphemes) return meetings.filter((start) => word.length - start > 2);

  const sounds = placed(graphemes);
  const between = (start: number, end: number): typeof sounds =>
    sounds.filter((sound) => sound.start >= start && sound.start < end);
  const canCut = (at: number): boolean =>
    !sounds.some(({ start, end, letters }) => start < at && at < end && letters[0] !== letters[1]) &&
    !sounds.some(
      ({ start, joins }) => joins !== undefined && (sounds[joins]?.start ?? 0) < at && at <= start,
    );

  const starts: number[] = [];
  let from = 0;
  for (const [index, at] of meetings.entries()) {
    const isSaid = hasVowel(between(from, at)) && hasVowel(between(at, meetings[index + 1] ?? word.length));
    if (!canCut(at) || !isSaid) continue;
    starts.push(...syllableStarts(between(from, at)), at);
    from = at;
  }
  return [...starts, ...syllableStarts(between(from, word.length))];
}

/**
 * Where each chunk of an English word starts, but the first: at its parts, and inside those at its syllables. A chunk
 * always has a vowel to say. There are none for a word whose sounds and parts are both unknown.
 */
export function chunkStarts(text: string, language: string): number[] {
  return [...text.matchAll(/[^\s-]+/g)].flatMap(({ 0: word, index }) =>
    startsIn(
      word.replace(/[A-Z]/g, (capital) => capital.toLowerCase()),
      language,
    ).map((start) => index + start),
  );
}
