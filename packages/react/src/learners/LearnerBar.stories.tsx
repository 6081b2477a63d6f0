import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { expect } from 'storybook/test';
import type { Theme } from '../theme/theme';
import frozen from '../store/fixtures/learners-v1.json';
import { LearnerBar } from './LearnerBar';
import { keyOf } from '../store/keys';
import { useLearners, type UseLearnersResult } from './useLearners';

function Device({
  roster,
  theme,
  unclaimed,
}: {
  roster?: string;
  theme?: Theme;
  unclaimed?: UseLearnersResult['unclaimed'];
}) {
  const [disk] = useState(() => new Map(roster ? [[keyOf('learners'), roster]] : []));
  const learners = useLearners({
    getItem: (key) => disk.get(key),
    setItem: (key, text) => disk.set(key, text),
    removeItem: (key) => disk.delete(key),
  });
  return (
    <LearnerBar
      learners={unclaimed ? { ...learners, unclaimed } : learners}
      theme={theme}
      style={{ marginBottom: '26em' }}
    />
  );
}

const meta = { title: 'Learner bar', component: Device, subcomponents: { LearnerBar } } satisfies Meta<
  typeof Device
>;
export default meta;

type Story = StoryObj<typeof meta>;

const roster = JSON.stringify(frozen);

export const Guest: Story = {};
export const WithALearner: Story = { args: { roster } };
export const NotKept: Story = { args: { roster: 'damaged' } };

export const AfterAGuest: Story = { args: { roster, unclaimed: { words: 10, answer: async () => {} } } };

export const Choosing: Story = {
  args: { roster },
  async play({ canvas, userEvent }) {
    await canvas.findByText('🦊 Fox');
    await userEvent.click(canvas.getByRole('button', { name: 'Not you?' }));
    await userEvent.click(canvas.getByRole('button', { name: '🐙' }));
    await expect(canvas.getByRole('button', { pressed: true })).toHaveTextContent('🐙');
  },
};

export const DarkTheme: Story = { ...Choosing, args: { roster, theme: 'dark' } };
