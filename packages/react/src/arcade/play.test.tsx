import { cleanup, render } from '@testing-library/react';
import { StrictMode, type ReactElement } from 'react';
import { describe, expect, it, vi } from 'vitest';
import { misspelling, spelling } from '../../test/arcade-listener';
import { click, lose, news, part, play, press, shownWord, status } from '../../test/arcade-page';
import { ActivityRunner, type GameView } from '../activity/ActivityRunner';
import { FrogGame } from '../games/frog/FrogGame';
import { FrogView } from '../games/frog/FrogView';
import { SnakeGame } from '../games/snake/SnakeGame';
import { SnakeView } from '../games/snake/SnakeView';
import frozen from './fixtures/saved-rounds-v1.json';

const list = { language: 'en', words: [{ word: 'sun' }, { word: 'pond' }] };
const letters = (name: string) =>
  [...document.querySelectorAll(`[data-part=${name}]`)].map((one) => one.textContent);
const onShow = () => [letters('cell'), letters('pad'), part('score').textContent];

/** Renders a game, and gives a function that renders it afresh from the JSON that it last saved. */
function reloadable(game: (stored: never, save: (value: unknown) => void) => ReactElement): () => void {
  let text: string | undefined;
  function reload(): void {
    cleanup();
    render(
      game((text && JSON.parse(text)) as never, (value) => (text = JSON.stringify(value))),
      { wrapper: StrictMode },
    );
  }
  reload();
  return reload;
}

describe.each([
  { game: 'snake' as const, Game: SnakeGame, View: SnakeView, oneWord: '30 points' },
  { game: 'frog' as const, Game: FrogGame, View: FrogView, oneWord: 'Saved:\u00a01' },
])('$game', ({ game, Game, View, oneWord }) => {
  const Seeded: GameView = (props) => <View {...props} seed={1} />;
  const activity = { game, list: { ...list, words: [{ word: 'sun' }] }, options: { stepMode: true } };

  it.each(['alone', 'in an activity'])('%s, a reload keeps each step of a word', async (where) => {
    const onRoundEnd = vi.fn();
    const reload = reloadable((stored, save) =>
      where === 'alone' ? (
        <Game
          words={['sun']}
          seed={1}
          stepMode
          defaultRound={stored}
          onRoundChange={save}
          onRoundEnd={onRoundEnd}
        />
      ) : (
        <ActivityRunner
          View={Seeded}
          activity={activity}
          defaultRun={stored}
          onRunChange={save}
          onRoundEnd={onRoundEnd}
        />
      ),
    );
    function expectKept(): void {
      const before = onShow();
      reload();
      expect(onShow()).toEqual(before);
    }
    click('start');
    expectKept();
    click('hint');
    click('start');
    await play(misspelling('sun'));
    expectKept();
    click('start');
    // Snake finds a letter, and Frog Crossing loses a life.
    await play((heard, cells) =>
      game === 'snake'
        ? !heard.includes('Yes') && spelling('sun')(heard, cells)
        : !heard.includes('bumped') && (heard.includes('Lane') ? ' ' : 'ArrowUp'),
    );
    expectKept();
    click('start');
    await play(spelling('sun'));
    const ending = news();
    expectKept();
    expect([status(), news()]).toEqual(['won', ending]);
    expect(part('score').textContent).toContain(oneWord);
    expect(onRoundEnd).toHaveBeenCalledExactlyOnceWith(expect.objectContaining({ mistakes: 1, hints: 1 }));
  });

  it('opens a round saved by version 1, and goes on to the word that is left', async () => {
    const onRoundEnd = vi.fn();
    render(
      <Game
        words={['sun', 'pond', 'bee']}
        seed={1}
        stepMode
        defaultRound={frozen[game] as never}
        onRoundEnd={onRoundEnd}
      />,
    );
    expect(onShow()).toEqual(
      game === 'snake'
        ? [['p', 'o', '', ''], [], '50 points']
        : [['p', '', 'n', 'd'], ['k', 'o', 'v'], 'Saved:\u00a01\u00a0\u00a0 Lives:\u00a02'],
    );
    click('start');
    await play(spelling('pond'));
    expect(onRoundEnd).toHaveBeenCalledExactlyOnceWith(expect.objectContaining({ mistakes: 1, hints: 1 }));
    click('next');
    expect(shownWord()).toBe('bee');
  });

  it.each([
    { version: 2 },
    { game: 'other/1' },
    { word: 'moon' },
    { missing: [9, null], pads: 7, lives: -1, points: 'x', played: 3 },
  ])('can be played from a round damaged by %j', async (damage) => {
    render(
      <Game
        words={['sun', 'pond', 'bee']}
        seed={1}
        stepMode
        defaultRound={{ ...frozen[game], ...damage } as never}
      />,
    );
    expect(part('score').textContent).toMatch(/^(Saved:\s)?0/);
    click('hint');
    const word = shownWord();
    click('start');
    await play(spelling(word));
    expect(status()).toBe('won');
  });

  it.each(['at once', 'from the summary'])('a word left unfinished earns its mark %s', async (when) => {
    const onComplete = vi.fn();
    const reload = reloadable((stored, save) => (
      <ActivityRunner
        View={Seeded}
        activity={activity}
        defaultRun={stored}
        onRunChange={save}
        onComplete={onComplete}
      />
    ));
    click('start');
    await lose();
    reload();
    expect([status(), news()]).toEqual(['lost', expect.stringContaining('not a spelling mistake')]);
    expect(document.body.innerHTML).not.toContain('sun');
    if (when === 'from the summary') {
      click('next');
      expect([part('result').dataset.state, part('outcome').textContent]).toEqual([
        'unfinished',
        expect.stringContaining('0 right, 1 still to finish'),
      ]);
    }
    click(when === 'at once' ? 'again' : 'retry');
    click('start');
    await play(spelling('sun'));
    click('next');
    expect(part('result').dataset.state).toBe('correct');
    expect(onComplete.mock.calls.map(([{ score }]) => score)).toEqual(when === 'at once' ? [100] : [0, 100]);
  });

  it('tries an unfinished word again on Start, and says that Enter skips it', async () => {
    const onRoundChange = vi.fn();
    render(<Game words={['sun', 'pond']} seed={1} stepMode onRoundChange={onRoundChange} />);
    const word = (): string => onRoundChange.mock.lastCall![0].word;
    const first = word();
    click('start');
    await lose();
    expect(['again', 'next'].map((name) => part(name).matches('.le-primary'))).toEqual([true, false]);
    expect(news()).toContain('Enter skips this word.');
    click('start');
    expect([status(), word()]).toEqual(['ready', first]);
    click('start');
    await lose();
    press('Enter');
    expect([status(), word()]).toEqual(['ready', first === 'sun' ? 'pond' : 'sun']);
  });

  it("keeps the classic form's result through one more Space, and a reload", async () => {
    const reload = reloadable((stored, save) => (
      <Game seed={1} stepMode defaultRound={stored} onRoundChange={save} />
    ));
    click('start');
    await lose();
    const score = part('score').textContent;
    press(' ');
    expect(status()).toBe('lost');
    reload();
    expect([status(), part('score').textContent]).toEqual(['lost', score]);
  });
});

it('scores no letter twice, however often a word is stopped or tried again', async () => {
  const activity = { game: 'snake' as const, list, options: { stepMode: true } };
  const Seeded: GameView = (props) => <SnakeView {...props} seed={1} />;
  render(<ActivityRunner View={Seeded} activity={activity} />);
  for (const leave of ['stop', 'again']) {
    click('start');
    await play((heard, cells) => !heard.includes('Yes') && spelling('sun')(heard, cells));
    if (leave === 'again') await lose();
    click(leave);
  }
  expect([shownWord(), part('score').textContent]).toEqual(['su', '20 points']);
});
