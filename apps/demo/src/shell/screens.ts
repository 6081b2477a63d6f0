// Every screen but the flower game is fetched when it is first opened.
import { lazy } from 'react';
import { keepExtraOffline } from './offline';

/** The library's styles are asked for first, so that a screen's own come after them and win. */
async function styled<Screen>(load: () => Promise<Screen>): Promise<{ default: Screen }> {
  const [, screen] = await Promise.all([import('./library-styles/later.css'), load()]);
  return { default: screen };
}

/** The player that goes into a teacher's downloads holds every language, so a pupil's device never stores it. */
function forTeachers<Screen>(load: () => Promise<Screen>): Promise<{ default: Screen }> {
  keepExtraOffline('teachers');
  return styled(load);
}

export const PacksScreen = lazy(() => styled(async () => (await import('../words/PacksScreen')).PacksScreen));
export const SchemeScreen = lazy(() =>
  styled(async () => (await import('../scheme/SchemeScreen')).SchemeScreen),
);
export const TilesScreen = lazy(() => styled(async () => (await import('../tiles/TilesScreen')).TilesScreen));
export const PracticeScreen = lazy(() =>
  styled(async () => (await import('../practice/PracticeScreen')).PracticeScreen),
);
export const GardenScreen = lazy(() =>
  styled(async () => (await import('../practice/GardenScreen')).GardenScreen),
);
export const ReviewScreen = lazy(() =>
  styled(async () => (await import('../practice/ReviewScreen')).ReviewScreen),
);
export const SnakeScreen = lazy(() =>
  styled(async () => (await import('../arcade/SnakeScreen')).SnakeScreen),
);
export const FrogScreen = lazy(() => styled(async () => (await import('../arcade/FrogScreen')).FrogScreen));
export const AnimalsScreen = lazy(() =>
  styled(async () => (await import('../animals/AnimalsScreen')).AnimalsScreen),
);

export const ReportScreen = lazy(() =>
  styled(async () => (await import('../practice/ReportScreen')).ReportScreen),
);
export const TeacherScreen = lazy(() =>
  forTeachers(async () => (await import('../teacher/TeacherScreen')).TeacherScreen),
);
export const PlanScreen = lazy(() =>
  forTeachers(async () => (await import('../teacher/plan/PlanScreen')).PlanScreen),
);
export const ClassScreen = lazy(() =>
  forTeachers(async () => (await import('../class/ClassScreen')).ClassScreen),
);
export const GuideScreen = lazy(() =>
  forTeachers(async () => (await import('../guide/GuideScreen')).GuideScreen),
);
