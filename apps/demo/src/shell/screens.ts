// Every screen but the flower game is fetched when it is first opened.
import { lazy } from 'react';

/** The library's styles are asked for first, so that a screen's own come after them and win. */
async function styled<Screen>(load: () => Promise<Screen>): Promise<{ default: Screen }> {
  const [, screen] = await Promise.all([import('./library-styles/later.css'), load()]);
  return { default: screen };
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
  styled(async () => (await import('../teacher/TeacherScreen')).TeacherScreen),
);
export const PlanScreen = lazy(() =>
  styled(async () => (await import('../teacher/plan/PlanScreen')).PlanScreen),
);
export const ClassScreen = lazy(() => styled(async () => (await import('../class/ClassScreen')).ClassScreen));
