import { LearnEmError } from '../../errors';
import { alphabetFor } from '../../letters/alphabets';
import { keyOf } from '../../letters/fold';
import { graphemes, hasLetter } from '../../letters/graphemes';
import { settle } from './round';
import type { FlowerEvent, FlowerMove, FlowerState, FlowerStep } from './state';

/** Plays one move. A move that changes nothing returns the same state, and an event that says why. */
export function stepFlower(state: FlowerState, move: FlowerMove): FlowerStep {
  const isGuess = move?.kind === 'guess' && typeof move.letter === 'string';
  if (!isGuess && move?.kind !== 'hint') {
    throw new LearnEmError('invalid-move', "A move is { kind: 'guess', letter: 'a' } or { kind: 'hint' }.");
  }
  if (state.status !== 'playing') return { state, events: [{ kind: 'finished' }] };
  return move.kind === 'guess' ? guess(state, move.letter) : hint(state);
}

function guess(state: FlowerState, input: string): FlowerStep {
  const { keys } = state.opaque;
  const typed = input.trim();
  const letter = keys.includes(input) ? input : keyOf(typed, alphabetFor(state.word, state.language));
  if (!keys.includes(letter)) return { state, events: [whyInvalid(typed)] };
  if (state.guessedLetters.includes(letter)) return { state, events: [{ kind: 'repeated', letter }] };
  const count = countOf(state, letter);
  return open(state, count > 0 ? { kind: 'correct', letter, count } : { kind: 'wrong', letter });
}

function whyInvalid(typed: string): FlowerEvent {
  if (typed === '') return { kind: 'invalid', reason: 'empty' };
  if (!hasLetter(typed)) return { kind: 'invalid', reason: 'not-a-letter' };
  return { kind: 'invalid', reason: graphemes(typed).length > 1 ? 'several-letters' : 'not-in-alphabet' };
}

/** Opens the first hidden letter, since the start of a word helps a young reader most. */
function hint(state: FlowerState): FlowerStep {
  const letter = state.opaque.cells.find(({ key }) => key && !state.guessedLetters.includes(key))?.key;
  if (!letter || state.remainingGuesses <= 1) return { state, events: [{ kind: 'hint-refused' }] };
  return open(state, { kind: 'hint', letter, count: countOf(state, letter) });
}

function countOf(state: FlowerState, letter: string): number {
  return state.opaque.cells.filter(({ key }) => key === letter).length;
}

function open(before: FlowerState, event: FlowerEvent & { letter: string }): FlowerStep {
  const state = settle({
    ...before,
    guessedLetters: [...before.guessedLetters, event.letter],
    petals: before.petals + (event.kind === 'correct' ? 0 : 1),
    opaque: { ...before.opaque, hints: before.opaque.hints + (event.kind === 'hint' ? 1 : 0) },
  });
  return { state, events: state.status === 'playing' ? [event] : [event, { kind: state.status }] };
}
