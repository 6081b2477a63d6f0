import { act, createEvent, fireEvent, render } from '@testing-library/react';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { misspelling, playOn, spelling } from '../../test/arcade-listener';
import { click, lose, news, part, play, status } from '../../test/arcade-page';
import { fakeSpeech, voice } from '../../test/fake-speech';
import { FrogGame } from '../games/frog/FrogGame';
import { SnakeGame } from '../games/snake/SnakeGame';
import { useChime } from '../speech/useChime';

vi.mock('../speech/useChime');
const chime = vi.fn();
beforeEach(() => void vi.mocked(useChime).mockReturnValue(chime.mockClear()));
afterEach(() => void vi.unstubAllGlobals());

const words = [{ word: 'sun', sentence: 'The sun is hot.' }];
const aMoment = () => act(async () => {});

describe.each([
  { Game: SnakeGame, name: 'snake', goal: 'Find the letters in order.' },
  { Game: FrogGame, name: 'frog', goal: 'Hop to the missing letter.' },
])('$name', ({ Game, goal }) => {
  it('reads its card and the letters taken as they come, and no position', async () => {
    const speak = vi.spyOn(fakeSpeech([voice('en-GB')]) as unknown as SpeechSynthesis, 'speak');
    const heard = () => speak.mock.calls.splice(0).map(([{ text }]) => text);
    render(<Game words={words} seed={1} stepMode settings={{ readAloud: 'always' }} />);
    await aMoment();
    expect(heard()).toEqual([`Look at the word: sun. ${goal}`, 'The blank is hot.']);

    click('start');
    const press = (key: string) => act(async () => void fireEvent.keyDown(part('board'), { key }));
    await playOn(part('game'), press, misspelling('sun'));
    expect(heard()).toEqual([expect.stringMatching(/^Not “[A-Z]”\. Find “[SUN]”\.$/)]);
    await playOn(part('game'), press, spelling('sun'));
    const rest = heard();
    expect(rest.pop()).toContain('The word is sun.');
    expect(rest.filter((text) => !/^Yes, “[SUN]”!$/.test(text))).toEqual([]);
    expect([chime.mock.calls[0], chime.mock.lastCall]).toEqual([['wrong'], ['win']]);
  });

  it('reads the goal and the clue at a tap in play, with no answer and no pause', () => {
    const synthesis = fakeSpeech([voice('en-GB')]);
    render(<Game words={words} seed={1} stepMode settings={{ readAloud: 'on-tap' }} />);
    click('start');
    click('read-aloud');
    expect([status(), ...synthesis.queue.map(({ text }) => text)]).toEqual([
      'playing',
      goal,
      'The blank is hot.',
    ]);
  });

  it('moves only when the child does, if she has chosen less motion', async () => {
    render(<Game words={words} seed={1} stepMode={false} settings={{ lessMotion: true }} />);
    click('start');
    await play(spelling('sun'));
    expect([status(), !!part('wait')]).toEqual(['won', true]);
  });

  it('does not speak of Enter to a child who plays by touch', async () => {
    render(<Game words={words} seed={1} stepMode />);
    click('start');
    await lose();
    expect(news()).toContain('Enter');
    fireEvent(
      part('up'),
      Object.defineProperty(createEvent.pointerDown(part('up')), 'pointerType', { value: 'touch' }),
    );
    expect(news()).toContain('That is not a spelling mistake.');
    expect(news()).not.toContain('Enter');
  });
});
