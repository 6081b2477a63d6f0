import type { Lesson } from '../packages/core/src/lesson/lesson';
import { part, RAIN, type Scope } from './embed-play';

export const WEEK: Lesson = {
  list: { ...RAIN.list, rule: 'Write ai in the middle of a word.' },
  steps: [{ game: 'flower' }, { game: 'tiles' }, { game: 'practice' }, { game: 'test' }],
};

export const SPANISH_WEEK: Lesson = {
  list: { ...WEEK.list, title: 'Semana 3' },
  steps: WEEK.steps.map(({ game }) => ({ game, options: { interfaceLanguage: 'es', theme: 'dark' } })),
};

/** Hands in from a lesson's home or an activity's summary, and gives the link. */
export async function handIn(scope: Scope) {
  if (await part(scope, 'lesson').isVisible()) await part(scope, 'hand-in').click();
  await part(scope, 'name').fill('Fox');
  await part(scope, 'hand-in').click();
  return part(scope, 'hand-in-code').inputValue();
}
