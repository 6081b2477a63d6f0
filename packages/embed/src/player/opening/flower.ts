import type { Activity, WordEntry } from '@learn-em/core';
import { gameNamed, splitAroundWord, toPlayableList } from '@learn-em/core/internal';
import { activityMessages, flowerMessages, gameMessages, pickerMessages } from '@learn-em/react/internal';
import { find, looksUsual, type Filler } from './opening';

/** The options that leave the first screen as it is. */
const UNSEEN = ['speak', 'spellAtEnd', 'ignoreCase'];

const cueOf = ({ clue, sentence }: WordEntry): string => clue || sentence || '';

function fillClue(screen: ParentNode, entry: WordEntry, language: string): void {
  const [picture, text] = [find(screen, '.le-picture'), find(screen, '.le-clue-text')];
  const blank = find(text, '.le-blank');
  const pieces = splitAroundWord(cueOf(entry), entry.word);
  text.lang = language;
  text.replaceChildren(...pieces.flatMap((piece, at) => (at > 0 ? [blank.cloneNode(true), piece] : piece)));
  picture.textContent = splitAroundWord(entry.emoji ?? '', entry.word).join('');
  if (!cueOf(entry)) text.remove();
  if (!entry.emoji) picture.remove();
  if (!cueOf(entry) && !entry.emoji) find(screen, '[data-part=clue]').remove();
}

function fillWord(screen: ParentNode, letters: string[], found: string[]): void {
  const word = find(screen, '[data-part=word]');
  const cell = find(word, '.le-cell');
  const shown = letters.map((letter) => (found.includes(letter.toLowerCase()) ? letter : ''));
  word.style.setProperty('--le-cells', `${letters.length}`);
  word.setAttribute('aria-label', gameMessages.wordSoFar(shown.map((text) => text || gameMessages.blank)));
  cell.parentElement?.replaceChildren(
    ...shown.map((text) => {
      const copy = Object.assign(cell.cloneNode() as HTMLElement, { textContent: text });
      copy.dataset.state = text ? 'found' : 'hidden';
      return copy;
    }),
  );
}

/** For a flower activity that looks as the sample does, and whose first word is plain English: the letters a to z. */
export function flowerFiller({ game, list, options = {}, settings }: Activity): Filler | undefined {
  if (game !== 'flower') return;
  const usual: Record<string, { default?: unknown } | undefined> = gameNamed(game)?.options ?? {};
  const hasUsualOptions = Object.entries(options).every(
    ([name, value]) => UNSEEN.includes(name) || value === usual[name]?.default,
  );
  const { entries } = toPlayableList(list);
  const [entry] = entries as [WordEntry];
  const isPlain = /^en\b/.test(list.language) && /^[A-Za-z]{3,}$/.test(entry.word) && !entry.translation;
  if (!hasUsualOptions || !isPlain || !looksUsual(settings)) return;

  const letters = [...entry.word];
  const needed = [...entry.word.toLowerCase()];
  const guesses: string[] = [];
  const guessesLeft = (): number =>
    Number(usual.maxWrongGuesses?.default) - guesses.filter((one) => !needed.includes(one)).length;
  return {
    root: '[data-game]',
    settings,
    fill(screen) {
      find(screen, '[data-part=progress] bdi').textContent =
        list.title?.trim() || activityMessages.activityTitle;
      find(screen, '.le-count').dataset.figures = `1/${entries.length}`;
      find(screen, '.le-count > *').textContent = activityMessages.activityProgress(1, entries.length);
      // The player announces the clue and the word when it comes.
      find(screen, '.le-says .le-unseen').remove();
      fillClue(screen, entry, list.language);
      if (!entries.some((one) => cueOf(one) || one.emoji || one.translation))
        find(screen, '.le-clue-space').remove();
      fillWord(screen, letters, []);
    },
    guess(screen, key) {
      const { letter = '' } = key.dataset;
      const isOver = guessesLeft() === 0 || needed.every((one) => guesses.includes(one));
      if (isOver || guesses.includes(letter)) return false;
      guesses.push(letter);
      const count = needed.filter((one) => one === letter).length;
      const state = count > 0 ? 'correct' : 'wrong';
      key.dataset.state = state;
      key.setAttribute('aria-label', pickerMessages[`${state}Letter`](letter));
      fillWord(screen, letters, guesses);
      find(screen, '.le-says > *').textContent = flowerMessages[`${state}Guess`](letter, count);
      find(screen, '[data-part=guesses-left] > *').textContent = flowerMessages.guessesLeft(guessesLeft());
      return true;
    },
  };
}
