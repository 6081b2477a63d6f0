import { expect, test } from 'vitest';
import { examplesOf } from './examples';

function examples(rule: string, text: string) {
  const words = text.split(', ').map((item) => {
    const [focus = '', group] = item.split(':');
    return { word: focus.replace(/[[\]]/g, ''), focus, group };
  });
  return examplesOf({ language: 'en', rule, words }).map(({ word }) => word);
}

test('neither a contrast nor an exception is shown as following the rule', () => {
  const list = '[wr]ap:wr, [r]ock:just r, th[e]:tricky words, [wr]ite:wr, [wr]ist:wr';
  expect(examples('The w is silent, as in write.', list)).toEqual(['write', 'wrap', 'wrist']);
});

test('each pattern that the rule names has its example', () => {
  const list = '[kn]ee:kn, [kn]ot:kn, [kn]it:kn, la[mb]:mb, [wr]ap:wr';
  expect(examples('Look at knee, knot, knit, lamb and wrap.', list)).toEqual(['knee', 'lamb', 'wrap']);
});

test('a list of exceptions alone still shows some', () => {
  expect(examples('', 's[ai]d:tricky words, w[a]s:tricky words')).toEqual(['said', 'was']);
});

test('of words that are otherwise as good, those with a picture come first', () => {
  const words = ['off', 'well', 'fluff', 'bell'].map((word) => ({
    word,
    emoji: word === 'bell' ? '🔔' : '',
  }));
  expect(examplesOf({ language: 'en', words }).map(({ word }) => word)).toEqual(['bell', 'off', 'well']);
});
