import { fireEvent, render } from '@testing-library/react';
import { createRef, type ComponentType } from 'react';
import { renderToString } from 'react-dom/server';
import { describe, expect, test, vi } from 'vitest';
import * as library from './index';

const { LearnEmProvider, spanishMessages } = library;
const words = [{ word: 'rain', sentence: 'The rain fell.', id: 7 }];
const list = { language: 'en', words };
const learners = { learners: [], status: 'ready', choose() {} };

/** Every component, with the least that it needs. */
const COMPONENTS: Record<string, object> = {
  FlowerGame: { words },
  LiteFlowerGame: { words },
  SpellingPractice: { words },
  SnakeGame: { words },
  FrogGame: { words },
  WordSort: { words: [...words, { word: 'day' }].map((entry) => ({ ...entry, group: entry.word })) },
  SpellingTest: { words },
  WordTiles: { words },
  ActivityPlayer: { activity: { game: 'flower', list } },
  LessonPlayer: { lesson: { list, steps: [{ game: 'flower' }] } },
  HandInPanel: { handIn: { learnerId: '7', listId: 'a', title: '', language: 'en', days: [], results: [] } },
  ReadAloud: { phrases: ['Hello'] },
  Blossom: {},
  LetterPicker: { correct: ['a'] },
  Word: { cells: [{ text: '', state: 'hidden' }] },
  Clue: { entry: words[0] },
  Marks: { marks: library.checkSpelling('rain', 'ran').marks },
  SoundButtons: { word: 'rain', language: 'en' },
  WordGarden: { words: [] },
  Garden: { progress: library.emptyProgress() },
  GardenButton: { progress: library.emptyProgress() },
  LearnerBar: { learners },
  PupilBar: {},
  ClassReport: { handIns: [] },
};
const GAMES = Object.keys(COMPONENTS).filter((name) => 'words' in COMPONENTS[name] && name !== 'WordGarden');

function element(name: string, props?: object) {
  const Component = library[name as keyof typeof library] as ComponentType;
  return <Component {...COMPONENTS[name]} {...props} />;
}

const rootOf = ({ container }: { container: Element }) => container.firstElementChild as HTMLElement;

test('the table has every component', () => {
  const exported = Object.keys(library).filter((name) => /^[A-Z]/.test(name) && !name.startsWith('LearnEm'));
  expect(Object.keys(COMPONENTS).sort()).toEqual(exported.sort());
});

describe.each(Object.keys(COMPONENTS))('<%s>', (name) => {
  test('forwards DOM props to its root, and no others', () => {
    const ref = createRef<Element>();
    const [onKeyDown, onClick] = [vi.fn(), vi.fn()];
    const attributes = { id: 'a', dir: 'rtl', lang: 'cy', title: 'b', 'aria-label': 'c', 'data-testid': 'd' };
    const style = { '--learn-em-ink': 'navy' };
    const props = { ...attributes, ref, onKeyDown, onClick, style, className: 'own', hostsown: 'e' };
    const root = rootOf(render(element(name, props)));

    expect(ref.current).toBe(root);
    for (const [attribute, value] of Object.entries(attributes))
      expect(root.getAttribute(attribute)).toBe(value);
    expect([...root.classList]).toEqual(expect.arrayContaining(['learn-em', 'own']));
    expect(root.style.getPropertyValue('--learn-em-ink')).toBe('navy');
    expect(root.hasAttribute('hostsown')).toBe(false);
    expect(document.querySelectorAll('#a')).toHaveLength(1);
    fireEvent.keyDown(root, { key: 'q' });
    fireEvent.click(root);
    expect([onKeyDown.mock.calls.length, onClick.mock.calls.length]).toEqual([1, 1]);
  });

  test("takes the provider's theme, unless it has its own", () => {
    const themes = (theme?: string) => {
      const { container } = render(
        <LearnEmProvider theme="dark">{element(name, { theme })}</LearnEmProvider>,
      );
      return new Set(
        [...container.querySelectorAll<HTMLElement>('[data-theme]')].map(({ dataset }) => dataset.theme),
      );
    };
    expect(themes()).toEqual(new Set(['dark']));
    expect(themes('retro')).toEqual(new Set(['retro']));
  });

  test("takes the provider's messages as it would its own", () => {
    const provided = (
      <LearnEmProvider messages={spanishMessages}>{element(name, { seed: 1 })}</LearnEmProvider>
    );
    const own = <LearnEmProvider>{element(name, { seed: 1, messages: spanishMessages })}</LearnEmProvider>;
    expect(renderToString(provided)).toBe(renderToString(own));
  });
});

describe.each(GAMES)('<%s loading>', (name) => {
  test.each([[undefined], [[]], [words]])('starts, reports and saves nothing, with words of %j', (early) => {
    const heard = vi.fn();
    const callbacks = { onRoundEnd: heard, onRoundChange: heard, onMovesChange: heard, onNext: heard };
    const page = render(element(name, { ...callbacks, words: early, loading: true }));
    const root = rootOf(page);
    for (const button of root.querySelectorAll('button')) fireEvent.click(button);
    for (const key of ['Enter', 'a', 'ArrowUp']) fireEvent.keyDown(root, { key });

    expect(heard).not.toHaveBeenCalled();
    expect(root.dataset.status).toBe('loading');
    expect(root.textContent).toContain('Getting your words ready');
    expect(root.textContent).not.toContain('fell');
    expect(root.querySelector('[role=alert]')).toBeNull();

    page.rerender(element(name, { ...callbacks, loading: false }));
    expect(rootOf(page).dataset.status).not.toBe('loading');
    expect(rootOf(page).textContent).not.toContain('Getting your words ready');
  });
});

test("a host's handler can keep a key from the game", () => {
  const onKeyDown = (event: KeyboardEvent) => event.key === 'r' && event.preventDefault();
  const root = rootOf(render(element('FlowerGame', { onKeyDown })));
  for (const key of 'ra') fireEvent.keyDown(root, { key });
  expect(root.querySelector('[data-part=word]')!.textContent).toBe('a');
});

test("providers nest, and an activity's own language and theme come before theirs", () => {
  const activity = { game: 'flower', list, options: { interfaceLanguage: 'es', theme: 'retro' } };
  const { container } = render(
    <LearnEmProvider theme="dark" messages={{ hint: 'Outer', pickLetter: 'Lost' }}>
      <LearnEmProvider messages={{ pickLetter: 'Inner' }}>
        {element('FlowerGame')}
        {element('ActivityPlayer', { activity })}
      </LearnEmProvider>
    </LearnEmProvider>,
  );
  const [game, player] = [...container.children] as HTMLElement[];
  expect([game.dataset.theme, player.dataset.theme]).toEqual(['dark', 'retro']);
  expect(game.textContent).toMatch(/Inner.*Outer/);
  expect(player.textContent).toContain(spanishMessages.pickLetter);
});
