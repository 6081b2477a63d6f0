import type { Preview } from '@storybook/react-vite';
import '../apps/demo/src/shell/font.css';
import '../packages/react/src/styles.css';

const preview: Preview = {
  tags: ['autodocs'],
  parameters: {
    a11y: { test: 'error' },
    options: { storySort: { order: ['Flower game', 'Blossom', 'Letter picker'] } },
  },
};

export default preview;
