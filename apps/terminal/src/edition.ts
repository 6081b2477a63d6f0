import type { Level, WordList } from '@learn-em/core';
import { banner } from './banner';
import type { FigureName } from './figures';
import { pileOf } from './pile';
import { playRound } from './round';
import type { Terminal } from './terminal';

type Menu<T> = { prompt: string; wanted: string; answers: Readonly<Record<string, T>> };

const START: Menu<boolean> = {
  prompt: 'Type "play" to start:',
  wanted: 'Please type "play".',
  answers: { play: true },
};

const LEVEL: Menu<Level> = {
  prompt: 'Easy, medium or hard?',
  wanted: 'Please type "easy", "medium" or "hard".',
  answers: { easy: 'easy', medium: 'medium', med: 'medium', hard: 'hard' },
};

const AGAIN: Menu<boolean> = {
  prompt: 'Play again? (yes or no)',
  wanted: 'Please type "yes" or "no".',
  answers: { yes: true, y: true, no: false, n: false },
};

const OWL = ['     ^...^', '    ( o,o )    The Animal Edition', '    ((   ))', '  ----"-"----'];

/** Asks until the answer is one of the menu's. Returns undefined if the player left. */
async function choose<T>(terminal: Terminal, screen: string[], menu: Menu<T>): Promise<T | undefined> {
  terminal.show(screen);
  for (;;) {
    const typed = (await terminal.ask(menu.prompt))?.trim().toLowerCase();
    if (typed === undefined) return undefined;
    if (Object.keys(menu.answers).includes(typed)) return menu.answers[typed];
    terminal.show([...screen, terminal.paint('yellow', menu.wanted)]);
  }
}

type Edition = { list: WordList; figure: FigureName; notes: string[] };

/** Title, level, round and "play again?", until the player leaves. */
export async function playEdition(terminal: Terminal, { list, figure, notes }: Edition): Promise<void> {
  const draw = pileOf(list.words);
  const title = [
    ...banner("LEARN 'EM").map((line) => terminal.paint('green', line)),
    '',
    ...OWL,
    '',
    ...notes,
  ];
  while (await choose(terminal, title, START)) {
    for (let again: boolean | undefined = true; again;) {
      const level = await choose(terminal, ['Choose a level.', ''], LEVEL);
      const end =
        level && (await playRound(terminal, { entry: draw(level), language: list.language, figure }));
      again = end && (await choose(terminal, end, AGAIN));
      if (again === undefined) return;
    }
  }
}
