import type { Meta, StoryObj } from '@storybook/react-vite';
import type { ReactElement } from 'react';
import { expect } from 'storybook/test';
import { emptyProgress } from '@learn-em/core';
import { FlowerGame } from '../games/flower/FlowerGame';
import { LearnEmProvider } from '../provider/LearnEmProvider';
import { PupilBar, type PupilBarProps } from './PupilBar';
import { useLanguage } from './useLanguage';
import { usePupilSettings } from './usePupilSettings';

const meta = { title: 'Parts/PupilBar', component: PupilBar } satisfies Meta<typeof PupilBar>;

export default meta;

type Story = StoryObj<typeof meta>;

export const WithAGarden: Story = { args: { garden: { progress: emptyProgress() } } };

export const SettingsOpen: Story = {
  args: { defaultSettings: { textSize: 'large', letterSpacing: 'wide', tint: 'cream' } },
  play: async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('button', { name: 'My settings' }));
    await expect(await canvas.findByRole('radio', { name: 'Biggest' }, { timeout: 9000 })).not.toBeChecked();
  },
};

function Page(props: PupilBarProps): ReactElement {
  const { settings, change, reset } = usePupilSettings(undefined);
  const { messages, status } = useLanguage(settings.interfaceLanguage);
  return (
    <LearnEmProvider settings={settings} messages={messages}>
      <PupilBar
        {...props}
        settings={settings}
        onSettingsChange={change}
        onReset={reset}
        languageStatus={status}
      />
      <FlowerGame seed={1} />
    </LearnEmProvider>
  );
}

export const AboveAGame: Story = {
  render: (args) => <Page {...args} />,
  parameters: {
    docs: {
      source: {
        code: `import { FlowerGame, LearnEmProvider, PupilBar, useLanguage, usePupilSettings } from '@learn-em/react';

export function Page() {
  const { settings, change, reset } = usePupilSettings(undefined);
  const { messages, status } = useLanguage(settings.interfaceLanguage);
  return (
    <LearnEmProvider settings={settings} messages={messages}>
      <PupilBar settings={settings} onSettingsChange={change} onReset={reset} languageStatus={status} />
      <FlowerGame />
    </LearnEmProvider>
  );
}`,
      },
    },
  },
};
