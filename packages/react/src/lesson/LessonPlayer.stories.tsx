import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { left, LESSON, played } from '../../../core/test/lesson';
import { LessonPlayer } from './LessonPlayer';

const meta = {
  id: 'lesson-player',
  title: 'Games/LessonPlayer',
  component: LessonPlayer,
  args: { lesson: LESSON, onHandIn: fn() },
} satisfies Meta<typeof LessonPlayer>;
export default meta;

type Story = StoryObj<typeof meta>;

const wednesday = left('flower', left('tiles', left('sort'), { day: '2027-01-05' }), {
  day: '2027-01-06',
  count: 1,
});
const friday = left('test', left('practice', left('flower', wednesday), { day: '2027-01-07' }), {
  day: '2027-01-08',
});

/** A host has its saved work from `onWorkChange`, and does not write it out. */
const resumed = {
  docs: {
    source: {
      code: `import { LessonPlayer, type Lesson, type SavedLesson } from '@learn-em/react';
import '@learn-em/react/styles.css';

export function Week({ lesson, saved }: { lesson: Lesson; saved?: SavedLesson }) {
  return <LessonPlayer lesson={lesson} defaultWork={saved} />;
}`,
    },
  },
};

export const FirstDay: Story = {};
export const Midweek: Story = { args: { defaultWork: wednesday }, parameters: resumed };
export const AllDone: Story = { args: { defaultWork: friday }, parameters: resumed };
export const InAStep: Story = {
  args: { defaultWork: played('flower', undefined, { count: 1 }) },
  parameters: resumed,
};

export const TestNotYetOpen: Story = {
  args: { lesson: { ...LESSON, testFrom: '2099-01-09' } },
  async play({ canvas, userEvent }) {
    await userEvent.click(await canvas.findByRole('button', { name: /^Test/ }));
    await expect(canvas.getByRole('status')).toHaveTextContent(/The test opens on .*January/);
  },
};

export const Garden: Story = {
  async play({ canvas, userEvent }) {
    // The first is in the row of her own buttons.
    const [, onTheHome] = await canvas.findAllByRole('button', { name: 'My garden' });
    await userEvent.click(onTheHome as HTMLElement);
    await expect(await canvas.findAllByRole('img', { name: 'A seed' }, { timeout: 9000 })).toHaveLength(3);
  },
};

export const NoRuleAndOneStep: Story = {
  args: {
    lesson: {
      list: { language: 'en', words: [{ word: 'said' }, { word: 'people' }] },
      steps: [{ game: 'practice' }],
    },
  },
};

export const InSpanishAtNight: Story = {
  args: {
    lesson: {
      ...LESSON,
      steps: LESSON.steps.map(({ game }) => ({ game, options: { interfaceLanguage: 'es', theme: 'dark' } })),
    },
  },
};

export const HighContrast: Story = { args: { theme: 'high-contrast' } };

export const Loading: Story = { args: { loading: true } };
