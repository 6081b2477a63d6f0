import type { Meta, StoryObj } from '@storybook/react-vite';
import { ReadAloud } from './ReadAloud';

const meta = {
  title: 'Parts/ReadAloud',
  component: ReadAloud,
  args: { phrases: ['Look at the word. Then cover it.'], settings: { readAloud: 'on-tap' } },
  parameters: {
    docs: { description: { component: 'The button shows only on a device that has a voice for the text.' } },
  },
} satisfies Meta<typeof ReadAloud>;

export default meta;

export const AtATap: StoryObj<typeof meta> = {};
