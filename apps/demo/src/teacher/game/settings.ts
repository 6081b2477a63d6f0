import {
  gameCatalog,
  type GameName,
  type GameOptions,
  type OptionDefinition,
  type WordList,
} from '@learn-em/core';

/** One of a game's options, under its name. */
export type Setting = OptionDefinition & { name: keyof GameOptions };

function settingsOf(game: GameName): Setting[] {
  const options = gameCatalog.find(({ name }) => name === game)?.options ?? {};
  return Object.entries<OptionDefinition>(options).map(([name, option]) => ({
    ...option,
    name: name as keyof GameOptions,
  }));
}

export function isTickBox({ values }: Setting): boolean {
  return values.every((value) => typeof value === 'boolean');
}

/** The options that a teacher is offered for a game, tick boxes first. */
export function offeredSettings(game: GameName): Setting[] {
  const offered = settingsOf(game).filter(({ label }) => label);
  return [...offered.filter(isTickBox), ...offered.filter((setting) => !isTickBox(setting))];
}

/** Whether some game has this option, and takes this value for it. */
export function isOptionValue(name: string, value: unknown): boolean {
  return gameCatalog
    .flatMap((game) => settingsOf(game.name))
    .some((setting) => setting.name === name && setting.values.some((each) => each === value));
}

/** Whether a list's capitals are only a way of typing: all of it in capitals, or every word beginning with one. */
function hasIdleCapitals({ words }: WordList): boolean {
  return (
    words.some(({ word }) => /\p{Lu}/u.test(word)) && !words.some(({ word }) => /^\P{L}*\p{Ll}/u.test(word))
  );
}

/** Whether some word would reach the child as blanks alone, unless it is said aloud. */
function lacksCue({ words }: WordList): boolean {
  return words.some(({ clue, sentence, emoji }) => !clue && !sentence && !emoji);
}

/** The only options for which the list maker does not start from the game's default: each is ticked if its test holds. */
const SUGGESTIONS: { [Name in keyof GameOptions]?: (list: WordList) => boolean } = {
  spellAtEnd: () => true,
  ignoreCase: hasIdleCapitals,
  speak: lacksCue,
};

/** The options for one game: the teacher's, over the list maker's own. Defaults stay out, for a short link. */
export function optionsFor(game: GameName, chosen: GameOptions, list: WordList): GameOptions {
  return Object.fromEntries(
    settingsOf(game).flatMap(({ name, values, default: usual }) => {
      const value = chosen[name] ?? (SUGGESTIONS[name]?.(list) || usual);
      return value !== usual && values.some((each) => each === value) ? [[name, value]] : [];
    }),
  );
}

/** What a link chose. An option that it leaves out has the game's default, whatever the list maker would suggest. */
export function optionsFromLink(game: GameName, options: GameOptions = {}): GameOptions {
  const suggested = settingsOf(game).filter(({ name }) => name in SUGGESTIONS);
  return { ...Object.fromEntries(suggested.map(({ name, default: usual }) => [name, usual])), ...options };
}
