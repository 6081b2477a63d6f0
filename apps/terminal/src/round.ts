import { blankWord, Flower, type GuessResult, type WordEntry } from '@learn-em/core';
import { banner } from './banner';
import { drawFigure, type FigureName } from './figures';
import type { Terminal } from './terminal';

const WRONG_GUESSES = 9;

type Round = { entry: WordEntry; language: string; figure: FigureName };

/** Plays one word, and returns its last screen, or undefined if the player left. */
export async function playRound(
  terminal: Terminal,
  { entry, language, figure }: Round,
): Promise<string[] | undefined> {
  const { paint } = terminal;
  const game = new Flower({ word: entry, language, maxWrongGuesses: WRONG_GUESSES });
  // German ß would become two letters.
  const capitals = (text: string): string => text.replace(/[^ß]+/g, (run) => run.toLocaleUpperCase(language));
  const clue = blankWord(entry.clue ?? entry.sentence ?? '', entry.word);

  function screen(...below: string[]): string[] {
    const places = Array.from(new Intl.Segmenter().segment(game.maskedWord), ({ segment }) => segment);
    const tried = game.guessedLetters.length > 0 ? `Tried: ${capitals(game.guessedLetters.join(' '))}` : '';
    const beside = [
      `Wrong guesses: ${game.petals} of ${WRONG_GUESSES}`,
      '',
      '',
      paint('yellow', capitals(places.join(' '))),
      '',
      tried,
    ];
    const picture = drawFigure(figure, game.petals).map((line) =>
      paint(figure === 'flower' ? 'pink' : 'cyan', line),
    );
    const top = picture.map((line, i) => `${line}    ${beside[i] ?? ''}`.trimEnd());
    return [...top, '', ...(clue ? [`Clue: ${clue}`, ''] : []), ...below];
  }

  function describe({ outcome, reason }: GuessResult, typed: string): string {
    const letter = capitals(typed.trim());
    if (outcome === 'correct') return paint('green', `Right! ${letter} is in the word.`);
    if (outcome === 'wrong') return paint('red', `Wrong. There is no ${letter}.`);
    if (outcome === 'repeated') return `You already tried ${letter}. Pick another letter.`;
    if (reason === 'not-in-alphabet') return 'That letter is not in this alphabet. Type one that is.';
    return 'That is not a single letter. Type one letter, then press Enter.';
  }

  let message = 'Type one letter, then press Enter.';
  while (game.status === 'playing') {
    terminal.show(screen(message));
    const typed = await terminal.ask('Your guess:');
    if (typed === undefined) return undefined;
    message = describe(game.guess(typed), typed);
  }
  const isWon = game.status === 'won';
  const headline = banner(isWon ? 'WINNER' : 'GAME OVER').map((line) => paint(isWon ? 'green' : 'red', line));
  return screen(message, '', ...headline, '', `The word was ${capitals(game.word)}.`, '');
}
