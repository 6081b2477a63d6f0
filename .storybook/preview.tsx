import type { Decorator, Preview } from '@storybook/react-vite';
import { LearnEmProvider, type Messages, type Theme } from '@learn-em/react';
import '../apps/demo/src/shell/font.css';
import '../packages/react/src/styles.css';
import { fitControls } from './controls';
import { pastableCode } from './pastable-code';

const THEMES: Theme[] = ['garden', 'dark', 'high-contrast', 'retro', 'system'];

/** A part has no ground of its own, so the page behind it must suit the theme. */
const PAGES: Partial<Record<Theme, string>> = {
  dark: '#141a42',
  'high-contrast': '#000',
  retro: '#06140a',
  system: 'light-dark(#fff, #141a42)',
};

const LOCALES = Object.values(
  import.meta.glob<Messages>('../packages/react/src/locales/??.ts', { eager: true, import: 'default' }),
);
const LANGUAGES = ['en', ...LOCALES.map(({ language }) => language)];

const withToolbar: Decorator = (Story, { args, globals }) => {
  const messages = LOCALES.find(({ language }) => language === globals.language);
  const theme: Theme = (args.theme as Theme) ?? globals.theme;
  // A `default…` prop is read on mount, so its control would otherwise seem to do nothing.
  const start = JSON.stringify(Object.entries(args).filter(([name]) => name.startsWith('default')));
  return (
    <div style={{ background: PAGES[theme], colorScheme: theme === 'system' ? 'light dark' : undefined }}>
      <LearnEmProvider theme={globals.theme} messages={messages}>
        <Story key={start} />
      </LearnEmProvider>
    </div>
  );
};

const preview: Preview = {
  tags: ['autodocs'],
  decorators: [withToolbar],
  argTypesEnhancers: [fitControls],
  initialGlobals: { theme: 'garden', language: 'en' },
  globalTypes: {
    theme: { description: 'Theme', toolbar: { icon: 'paintbrush', items: THEMES, dynamicTitle: true } },
    language: {
      description: 'Language',
      toolbar: {
        icon: 'globe',
        items: LANGUAGES.map((value) => ({
          value,
          title: new Intl.DisplayNames(value, { type: 'language' }).of(value),
        })),
        dynamicTitle: true,
      },
    },
  },
  parameters: {
    a11y: { test: 'error' },
    controls: { disableSaveFromUI: true },
    docs: { codePanel: true, source: { language: 'tsx', transform: pastableCode } },
    options: {
      storySort: {
        order: [
          'Introduction',
          'FlowerGame',
          'Blossom',
          'LetterPicker',
          'Guides',
          ['Installing', 'Theming', 'Translating', 'Hooks', 'Recipes', 'Embedding', 'Access'],
          'Games',
          [
            'SpellingPractice',
            'WordSort',
            'WordTiles',
            'SpellingTest',
            'SnakeGame',
            'FrogGame',
            'ActivityPlayer',
          ],
          'Parts',
          ['Word', 'Clue', 'Marks', 'SoundButtons'],
        ],
      },
    },
  },
};

export default preview;
