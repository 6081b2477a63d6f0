import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { animals } from '@learn-em/core/packs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { bundleTerminal } from '../run.mjs';
import { drawFigure } from './figures';
import { pileOf } from './pile';

const folder = mkdtempSync(join(tmpdir(), 'learn-em-terminal-'));
const game = join(folder, 'main.cjs');
beforeAll(() => bundleTerminal(game));
afterAll(() => rmSync(folder, { recursive: true }));

function play(lines: string, ...args: string[]) {
  const input = lines.split(',').join('\n');
  return spawnSync(process.execPath, [game, ...args], { input, encoding: 'utf8', env: { INIT_CWD: folder } });
}

function wordFile(text: string) {
  writeFileSync(join(folder, 'words.txt'), text);
  return ['--words', 'words.txt'];
}

test('a win, with every kind of answer on the way, then back to the title', () => {
  const { stdout, status } = play(
    'go,PLAY,constructor,med,o,o,7,ab,,z,t,e,r,maybe,no',
    ...wordFile('otter\n'),
  );
  const said = [
    'The Animal Edition',
    'Please type "play".',
    'Please type "easy", "medium" or "hard".',
    '_ _ _ _ _',
    'Right! O is in the word.',
    'You already tried O.',
    'not a single letter',
    'not a single letter',
    'not a single letter',
    'Wrong guesses: 1 of 9',
    'Wrong. There is no Z.',
    'O T T _ _',
    'WINNER',
    'The word was OTTER.',
    'Please type "yes" or "no".',
    'The Animal Edition',
    'Goodbye!',
  ];
  said.reduce((rest, text) => {
    expect(rest).toContain(text);
    return rest.slice(rest.indexOf(text) + text.length);
  }, stdout);
  expect(stdout).not.toContain('2 of 9');
  expect(stdout).not.toContain('\x1b');
  expect(status).toBe(0);
});

test('the ninth wrong guess loses, and yes returns to the levels', () => {
  const { stdout } = play('play,hard,a,b,c,d,f,g,h,i,j,yes', ...wordFile('otter'), '--figure', 'flower');
  expect(stdout).toMatch(/9 of 9[^]*GAME OVER[^]*The word was OTTER\.[^]*Choose a level/);
  expect(stdout).toContain('(@) |^_^| (@)');
});

test('with no file, the word is an animal of the chosen level, with its clue', () => {
  const clue = /Clue: (.*)/.exec(play('play,hard').stdout)![1];
  expect(animals.words.find((entry) => entry.clue === clue)?.level).toBe('hard');
});

test('a phrase alone on its line stays whole', () => {
  expect(play('play,easy,s,e,a,l,i,o,n', ...wordFile('sea lion\n')).stdout).toContain(
    'The word was SEA LION.',
  );
});

test.each([
  [() => ['--words', 'missing.txt'], /missing\.txt: there is no such file/],
  [() => ['--words', '.'], /it is a folder/],
  [() => wordFile(' \n\n'), /words\.txt.*(empty|no words)/i],
  [() => ['--figure', 'cat'], /gallows or flower/],
  [() => ['--colour'], /--colour.*--help/],
])('a bad start gets a plain error (%#)', (args, message) => {
  const { stderr, status } = play('', ...args());
  expect(stderr).toMatch(message);
  expect(stderr.trim().split('\n')).toHaveLength(1);
  expect(status).toBe(1);
});

test('--help', () => {
  expect(play('', '--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('--words FILE') });
});

test('Ctrl+C leaves cleanly', async () => {
  const child = spawn(process.execPath, [game]);
  await once(child.stdout, 'data');
  child.kill('SIGINT');
  expect(await once(child, 'exit')).toEqual([0, null]);
});

test.each(['gallows', 'flower'] as const)('the %s grows with each wrong guess', (name) => {
  const ink = Array.from(
    { length: 10 },
    (_, wrong) => drawFigure(name, wrong).join('').replaceAll(' ', '').length,
  );
  ink.slice(1).forEach((amount, i) => expect(amount).toBeGreaterThan(ink[i]));
});

test('a list without levels gives its short words to easy, and repeats none', () => {
  const draw = pileOf([{ word: 'elephant' }, { word: 'ox' }, { word: 'otter' }]);
  expect([1, 2, 3].map(() => draw('easy').word)).toEqual(['ox', 'otter', 'elephant']);
  expect(draw('hard').word).toBe('elephant');
});
