import type { Meta, StoryObj } from '@storybook/react-vite';
import { emptyProgress } from '@learn-em/core';
import { progressAfter, tendedStorage } from '../../test/garden-sample';
import { Garden } from './Garden';

const meta = {
  id: 'garden',
  title: 'Parts/Garden',
  component: Garden,
  // Storybook would otherwise pass an action, which makes every garden a guest's.
  args: { progress: emptyProgress(), onKeep: undefined },
} satisfies Meta<typeof Garden>;
export default meta;

type Story = StoryObj<typeof meta>;

const code = `import { browserStorage, Garden, useProgress } from '@learn-em/react';

export function HerGarden() {
  const { progress } = useProgress(browserStorage, '7');
  return <Garden progress={progress} storage={browserStorage} learnerId="7" />;
}`;

function after(days: number, words: number, args?: Story['args']): Story {
  const progress = progressAfter(days, words);
  return {
    args: { progress, storage: tendedStorage(progress, '7'), learnerId: '7', ...args },
    parameters: { docs: { source: { code } } },
  };
}

export const Empty: Story = {};
export const AfterADay: Story = { args: { progress: progressAfter(1, 8) } };
export const WithAPlantToChoose: Story = { args: { progress: progressAfter(2, 8) } };
export const AfterAMonth: Story = after(30, 10);
export const AfterAYear: Story = after(271, 18);
export const DuringATest: Story = after(9, 8, { hideWords: true });
export const DarkTheme: Story = after(30, 10, { theme: 'dark' });
export const HighContrastTheme: Story = after(30, 10, { theme: 'high-contrast' });
