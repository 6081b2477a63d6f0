import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { spanishMessages, type RoundResult } from '../index';
import { HandInPanel } from './HandInPanel';

const results = Object.entries({ rain: 'rain', train: 'trane', snail: 'snail' }).map(
  ([word, typed]): RoundResult => ({
    game: 'test',
    word,
    language: 'en',
    correct: word === typed,
    source: 'recall',
    typed,
    mistakes: word === typed ? 0 : 2,
    hints: 0,
  }),
);

const meta = {
  id: 'hand-in-panel',
  title: 'Parts/HandInPanel',
  component: HandInPanel,
  args: {
    handIn: {
      learnerId: '7',
      listId: '0h3k2ab',
      title: 'Words with ai',
      language: 'en',
      days: ['2027-01-11'],
      results,
    },
    handInUrl: 'https://school.example/spelling/#/class/',
    onHandIn: fn(),
  },
} satisfies Meta<typeof HandInPanel>;
export default meta;

type Story = StoryObj<typeof meta>;

export const NameKnown: Story = { args: { name: 'Ava' } };

export const NameNeeded: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Hand in' }));
    await expect(await canvas.findByText('Write your name first.')).toBeVisible();
  },
};

export const HandedIn: Story = {
  args: { name: 'Ava' },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: 'Hand in' }));
    await expect(await canvas.findByRole('img', { name: /Ava/ }, { timeout: 20_000 })).toBeVisible();
  },
};

export const WithAForm: Story = {
  ...HandedIn,
  args: { name: 'Ava', formUrl: 'https://docs.google.com/forms/d/e/example/viewform?entry.1=CODE' },
};

export const InSpanish: Story = {
  args: { name: 'Lucía', autoOpen: true, messages: spanishMessages, theme: 'dark' },
};
