import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { SettingsPanel } from './SettingsPanel';

const meta = { title: 'Parts/SettingsPanel', component: SettingsPanel } satisfies Meta<typeof SettingsPanel>;

export default meta;

type Story = StoryObj<typeof meta>;

export const AtFirst: Story = {
  play: async ({ canvas }) =>
    expect(await canvas.findByRole('radio', { name: 'Biggest' }, { timeout: 9000 })).not.toBeChecked(),
};

export const LargeOnCream: Story = {
  args: { defaultSettings: { textSize: 'large', letterSpacing: 'wide', tint: 'cream' } },
};
