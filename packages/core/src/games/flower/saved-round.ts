import { readAttempts } from '../../words/attempts';
import { hashText } from '../../random/random';
import type { PlayableList } from '../../words/word-list';
import { USUAL_WRONG_GUESSES } from './round';
import type { FlowerMove } from './state';

/** A round to come back to, as JSON. Store it as it is: every later release reads it. */
export type SavedRound = {
  version: 1;
  /** Identifies the list and rules, so that a round is never resumed under others. */
  game: string;
  word: string;
  moves: readonly FlowerMove[];
  /** The words that have been drawn so far. */
  played: readonly string[];
  /** Whether the word has been spelled from memory, where the game asks for that. */
  spelled: boolean;
  /** Once the word is covered for spelling: what the child wrote first, and then last. */
  attempts?: readonly string[];
};

/** The built-in dictionary goes by its level, so that a correction to it keeps children's rounds. */
export function gameId(source: PlayableList | string, maxWrongGuesses = USUAL_WRONG_GUESSES): string {
  const list =
    typeof source === 'string' ? source : hashText(source.entries.map(({ word }) => word).join('\n'));
  return `${list}/${maxWrongGuesses}`;
}

/** The moves in stored data, or none if it is anything else. */
export function readMoves(stored: unknown): FlowerMove[] {
  const isMove = (move?: FlowerMove): boolean =>
    move?.kind === 'hint' || (move?.kind === 'guess' && typeof move.letter === 'string');
  return Array.isArray(stored) && stored.every(isMove) ? stored : [];
}

/** Stored data as a round, if it is whole, of this version, and of this very game. */
export function readSavedRound(stored: unknown, game: string, list: PlayableList): SavedRound | undefined {
  const round = stored as Partial<SavedRound> | null | undefined;
  const isWhole = round?.version === 1 && round.game === game && Array.isArray(round.played);
  const word = isWhole && list.entries.find((entry) => entry.word === round.word)?.word;
  if (!word) return undefined;
  const attempts = readAttempts(round.attempts);
  return {
    version: 1,
    game,
    word,
    moves: readMoves(round.moves),
    played: round.played ?? [],
    spelled: !!round.spelled,
    ...(attempts && { attempts }),
  };
}

/** Of two tabs' rounds on one list, the one that has got further. It is `second` if neither has. */
export function furtherRound(first: SavedRound, second: SavedRound): SavedRound {
  const steps = ({ played, moves, attempts }: SavedRound): number[] =>
    [played, moves, attempts].map((list) => (Array.isArray(list) ? list.length : -1));
  const lead = steps(first).map((count, at) => count - (steps(second)[at] ?? 0));
  return first.game === second.game && (lead.find(Boolean) ?? 0) > 0 ? first : second;
}

/** A learner's round once she takes over the guest's. If the guest has played, that round goes on, and no word repeats. */
export function adoptRound(own: SavedRound | undefined, guest: SavedRound): SavedRound {
  if (own?.game !== guest.game) return guest;
  if (guest.moves.length === 0 && guest.played.length <= 1) return own;
  return {
    ...guest,
    played: [...own.played.filter((word) => !guest.played.includes(word)), ...guest.played],
  };
}
