import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { groups, handIns, register } from '../../test/class-sample';
import { ClassReport } from './ClassReport';

const meta = {
  title: 'Parts/ClassReport',
  component: ClassReport,
  args: { handIns, register, groups, heading: 'Year 2' },
} satisfies Meta<typeof ClassReport>;
export default meta;

type Story = StoryObj<typeof meta>;

const says =
  (text: RegExp): Story['play'] =>
  async ({ canvas }) =>
    expect(await canvas.findByText(text, {}, { timeout: 20_000 })).toBeVisible();

export const TwoGroups: Story = { play: says(/2 children did not double the letter/) };
export const AnEarlierWeek: Story = {
  args: { defaultWeek: 'drop-e' },
  play: says(/1 child did not drop the e/),
};
export const NoRegister: Story = { args: { register: [], groups: [] }, play: says(/Add a register/) };
export const NobodyYet: Story = { args: { handIns: [] }, play: says(/Nobody has handed in/) };
export const Loading: Story = { args: { loading: true } };
export const OnAPhone: Story = { args: { style: { width: 320 } }, play: says(/Who needs help/) };
export const DarkTheme: Story = { args: { theme: 'dark' }, play: says(/Who needs help/) };
