import { createFlower } from './create';
import { guessResult, hintResult, type GuessResult, type HintResult } from './outcome';
import type { FlowerEvent, FlowerMove, FlowerOptions, FlowerState, FlowerStatus } from './state';
import { stepFlower } from './step';

/** The flower game as an object: a thin layer over `createFlower` and `stepFlower`. */
export class Flower {
  private readonly options: FlowerOptions;
  private state: FlowerState;

  constructor(options: FlowerOptions = {}) {
    this.options = options;
    this.state = createFlower(options);
  }

  /** A repeated or invalid guess costs nothing. */
  guess(letter: string): GuessResult {
    return guessResult(this.play({ kind: 'guess', letter }));
  }

  /** Opens a letter for a petal. It is refused on the last petal. */
  hint(): HintResult {
    return hintResult(this.play({ kind: 'hint' }));
  }

  /** Starts a round on another word. No word repeats until the list is used up. */
  next(): void {
    const { word, ...drawn } = this.options;
    this.state = createFlower(drawn.words ? drawn : this.options, this.state);
  }

  get word(): string {
    return this.state.word;
  }

  /** The word as written, with one `_` for each hidden letter. */
  get maskedWord(): string {
    return this.state.maskedWord;
  }

  get petals(): number {
    return this.state.petals;
  }

  get remainingGuesses(): number {
    return this.state.remainingGuesses;
  }

  get status(): FlowerStatus {
    return this.state.status;
  }

  /** In lower case, in the order tried. */
  get guessedLetters(): readonly string[] {
    return this.state.guessedLetters;
  }

  /** In lower case, in alphabetical order. */
  get unguessedLetters(): readonly string[] {
    return this.state.unguessedLetters;
  }

  private play(move: FlowerMove): FlowerEvent[] {
    const { state, events } = stepFlower(this.state, move);
    this.state = state;
    return events;
  }
}
