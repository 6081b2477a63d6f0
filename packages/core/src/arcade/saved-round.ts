import { hashText } from '../random/random';
import type { WordEntry } from '../words/word-list';
import { readSavedWord, type SavedWord } from './saved-word';
import type { Deck, Spelling } from './spelling';

/** Where play starts from. With no `word`, one is drawn from those not yet `played`. */
export type ArcadePlace = SavedWord & { word?: string; played?: readonly string[] };

/** A round of Snake or Frog Crossing to come back to, as JSON. Store it as it is: every later release reads it. */
export type SavedArcadeRound = ArcadePlace & {
  /** Identifies the game and its list, so that a round is never resumed under others. */
  game: string;
};

/** The classic forms have no entries. */
export function arcadeId(game: string, entries: readonly WordEntry[] = []): string {
  return `${game}/${hashText(entries.map(({ word }) => word).join('\n'))}`;
}

/** Stored data as a place, if it is of this version, and of this very game and list. */
export function readArcadeRound(stored: unknown, game: string, deck?: Deck): ArcadePlace | undefined {
  const { version, game: id, word, played } = Object(stored) as Partial<SavedArcadeRound>;
  const entries = deck?.list.entries;
  if (version !== 1 || id !== arcadeId(game, entries)) return undefined;
  if (entries && !entries.some((entry) => entry.word === word)) return undefined;
  return { ...readSavedWord(stored), word, played: Array.isArray(played) ? played : undefined };
}

/** The deck from which the word of a place is the next to be drawn. */
export function deckAt({ list }: Deck, { word, played = [] }: ArcadePlace): Deck {
  return {
    list,
    played: word ? list.entries.map((entry) => entry.word).filter((one) => one !== word) : played,
  };
}

/** A word just drawn by `deckAt`, with what the child had done in it. */
export function spellingAt(drawn: Spelling, place: ArcadePlace): Spelling {
  const { word, mistakes = 0, isHelped = false, missing = [] } = place;
  const gaps = drawn.cells.flatMap(({ key }, index) => (key && missing.includes(index) ? index : []));
  return {
    ...drawn,
    played: word ? (place.played ?? [word]) : drawn.played,
    missing: gaps.length > 0 ? gaps : drawn.missing,
    mistakes,
    isHelped,
  };
}

/** A learner's round once she takes over the guest's. That one goes on, unless the guest only opened the game. */
export function adoptArcadeRound(
  own: SavedArcadeRound | undefined,
  guest: SavedArcadeRound,
): SavedArcadeRound {
  const hasPlayed = guest.points || guest.mistakes || guest.ending || guest.played?.[1];
  return hasPlayed || !own ? guest : own;
}
