import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, userEvent, waitFor } from 'storybook/test';
import { spanishMessages, type WordEntry } from '../../index';
import { WordSort } from './WordSort';

const marked = (text: string, group?: string): WordEntry[] =>
  text.split(' ').map((focus) => ({ word: focus.replace(/[[\]]/g, ''), focus, group }));

const meta = {
  title: 'Games/WordSort',
  component: WordSort,
  args: {
    words: {
      language: 'en',
      rule: 'After a short vowel, double the last letter before you add -ing. If the word ends in e, drop the e.',
      words: [
        { word: 'hopping', focus: 'ho[pp]ing', group: 'double it', emoji: '🐇' },
        { word: 'sitting', focus: 'si[tt]ing', group: 'double it' },
        { word: 'hoping', focus: 'ho[p]ing', group: 'drop the e' },
        { word: 'making', focus: 'ma[k]ing', group: 'drop the e' },
        { word: 'jumping', focus: 'ju[mp]ing', group: 'just add -ing' },
        { word: 'helping', focus: 'he[lp]ing', group: 'just add -ing' },
      ],
    },
    onRoundEnd: fn(),
    onComplete: fn(),
  },
} satisfies Meta<typeof WordSort>;
export default meta;

type Story = StoryObj<typeof meta>;

/** Takes the first bed for every word, and mends each slip, until `shows` is in the story. */
function sortUntil(shows: string): Story['play'] {
  return async ({ canvasElement }) => {
    const find = (selector: string) => canvasElement.querySelector<HTMLElement>(selector);
    await waitFor(() => expect(find('[data-part=group]')).not.toBeNull());
    while (!canvasElement.textContent.includes(shows)) {
      const control = find('[data-part=next]') ?? find('[data-state=home]') ?? find('[data-part=group]');
      await expect(control).not.toBeNull();
      await userEvent.click(control!);
    }
  };
}

export const ByGroup: Story = {};
export const ByFocus: Story = { args: { words: marked('r[ai]n sn[ai]l d[ay] pl[ay] c[a]k[e] g[a]m[e]') } };
export const RightBed: Story = { play: sortUntil('Yes!') };
export const WrongBed: Story = { play: sortUntil('Plant it in') };
export const FullBeds: Story = { play: sortUntil('Finish') };
export const Summary: Story = { play: sortUntil('2 of 6') };
export const EightBedsOnAPhone: Story = {
  args: {
    words: marked('r[ai]n d[ay] c[a]k[e] [eigh]t th[ey] v[ei]n gr[ea]t b[a]by'),
    style: { width: 320 },
  },
  play: sortUntil('Finish'),
};
export const LongNamesOnAPhone: Story = {
  args: {
    words: [
      ...marked('discu[ssion] permi[ssion]', 'the root ends in -ss or -mit, so add -ssion'),
      ...marked('internationalisa[tion] inven[tion]', 'the root ends in -t or -te, so add -tion'),
    ],
    style: { width: 320 },
  },
  play: sortUntil('Plant it in'),
};
export const NothingToSort: Story = { args: { words: ['rain', 'snail'] } };
export const Loading: Story = { args: { loading: true } };
export const DarkTheme: Story = { ...FullBeds, args: { theme: 'dark' } };
export const HighContrastTheme: Story = { ...WrongBed, args: { theme: 'high-contrast' } };
export const RetroTheme: Story = { ...FullBeds, args: { theme: 'retro' } };
export const Spanish: Story = {
  args: { words: marked('[b]arco a[b]eja [v]aca nie[v]e'), language: 'es', messages: spanishMessages },
  play: sortUntil('Plántala en'),
};
export const LargestTextOnAPhone: Story = {
  args: {
    settings: { textSize: 'largest', letterSpacing: 'widest', wordChunks: true, readAloud: 'on-tap' },
    style: { width: 320 },
  },
  play: sortUntil('Plant it in'),
};
