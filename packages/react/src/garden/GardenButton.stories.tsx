import type { Meta, StoryObj } from '@storybook/react-vite';
import { emptyProgress } from '@learn-em/core';
import { progressAfter } from '../../test/garden-sample';
import { GardenButton } from './GardenButton';

const meta = {
  id: 'garden-button',
  title: 'Parts/GardenButton',
  component: GardenButton,
  args: { progress: emptyProgress() },
} satisfies Meta<typeof GardenButton>;
export default meta;

type Story = StoryObj<typeof meta>;

export const NothingNew: Story = {};
export const WithASun: Story = { args: { progress: progressAfter(1, 2) } };
export const WithAVisitorWaiting: Story = { args: { progress: progressAfter(1, 8) } };
