import { lazy, Suspense, useLayoutEffect, useState, type ReactElement } from 'react';
import { browserStorage, guardDoubleTap, LearnerBar, useLearners } from '@learn-em/react';
import { FlowerScreen } from '../flower/FlowerScreen';
import { useWordChoice } from '../words/useWordChoice';
import { WithList } from '../words/WithList';
import { WordBar } from '../words/WordBar';
import { AdultsMenu } from './AdultsMenu';
import { Menu } from './Menu';
import { isForAdults, TITLES, useRoute, type Route } from './routes';
import { childKey } from './useChildsDocument';
import { Loading, ScreenBoundary } from './Waiting';

const PacksScreen = lazy(async () => ({ default: (await import('../words/PacksScreen')).PacksScreen }));
const SchemeScreen = lazy(async () => ({ default: (await import('../scheme/SchemeScreen')).SchemeScreen }));
const PracticeScreen = lazy(async () => ({
  default: (await import('../practice/PracticeScreen')).PracticeScreen,
}));
const GardenScreen = lazy(async () => ({ default: (await import('../practice/GardenScreen')).GardenScreen }));
const ReviewScreen = lazy(async () => ({ default: (await import('../practice/ReviewScreen')).ReviewScreen }));
const ReportScreen = lazy(async () => ({ default: (await import('../practice/ReportScreen')).ReportScreen }));
const SnakeScreen = lazy(async () => ({ default: (await import('../arcade/SnakeScreen')).SnakeScreen }));
const FrogScreen = lazy(async () => ({ default: (await import('../arcade/FrogScreen')).FrogScreen }));
const AnimalsScreen = lazy(async () => ({
  default: (await import('../animals/AnimalsScreen')).AnimalsScreen,
}));
const TeacherScreen = lazy(async () => ({
  default: (await import('../teacher/TeacherScreen')).TeacherScreen,
}));

const ClassScreen = lazy(async () => ({ default: (await import('../class/ClassScreen')).ClassScreen }));
const PlanScreen = lazy(async () => ({ default: (await import('../teacher/plan/PlanScreen')).PlanScreen }));

const WORD_GAMES: readonly Route[] = ['flower', 'practice', 'snake', 'frog'];

export function App(): ReactElement {
  const route = useRoute();
  const learners = useLearners(browserStorage);
  // Once it is known who is playing, a later read of storage must not take the game off the screen.
  const [isKnown, setKnown] = useState(false);
  if (!isKnown && learners.status !== 'loading') setKnown(true);
  const [choice, choose] = useWordChoice(learners);
  const isWordGame = WORD_GAMES.includes(route);
  const [lastGame, setLastGame] = useState<Route>('flower');
  if (isWordGame && route !== lastGame) setLastGame(route);

  // This runs before a screen's own effect, which may give a more exact title.
  useLayoutEffect(() => {
    document.title = `${TITLES[route]} · Learn 'Em`;
  }, [route]);

  function choosePack(pack: string): void {
    choose({ pack });
    location.hash = `#/${lastGame}`;
  }

  function screen(): ReactElement {
    if (route === 'words') return <PacksScreen chosen={choice.pack} onChoose={choosePack} />;
    if (route === 'teachers') return <TeacherScreen />;
    if (route === 'class') return <ClassScreen />;
    if (route === 'plan') return <PlanScreen />;
    if (!isKnown) return <Loading />;
    if (route === 'scheme') return <SchemeScreen learners={learners} />;
    if (route === 'animals') return <AnimalsScreen learners={learners} />;
    if (route === 'progress') return <ReportScreen learners={learners} />;
    if (route === 'garden') return <GardenScreen key={learners.turn} learners={learners} />;
    if (route === 'review')
      return <ReviewScreen key={learners.turn} learners={learners} pack={choice.pack} />;
    if (route === 'flower')
      return <FlowerScreen key={childKey(learners)} choice={choice} learners={learners} />;
    const Arcade = route === 'snake' ? SnakeScreen : FrogScreen;
    return (
      <WithList key={learners.turn} choice={choice}>
        {(list) =>
          route === 'practice' ? (
            <PracticeScreen list={list} learners={learners} />
          ) : (
            <Arcade list={list} choice={choice} learners={learners} />
          )
        }
      </WithList>
    );
  }

  return (
    <div
      className="site"
      data-route={route}
      data-for={isForAdults(route) ? 'adults' : 'children'}
      onClickCapture={guardDoubleTap}
    >
      <header>
        <h1>Learn &rsquo;Em</h1>
        {isForAdults(route) ? (
          <AdultsMenu route={route} />
        ) : (
          <Menu route={route === 'review' ? 'garden' : route} />
        )}
      </header>
      <main>
        {isWordGame && <WordBar choice={choice} onChoose={choose} />}
        {(isWordGame || route === 'scheme' || route === 'garden' || route === 'review') && (
          <LearnerBar className="learner-bar" learners={learners} />
        )}
        <div className="screen">
          <ScreenBoundary key={isWordGame ? `${route} ${choice.pack} ${choice.level}` : route}>
            <Suspense fallback={<Loading />}>{screen()}</Suspense>
          </ScreenBoundary>
        </div>
      </main>
      <footer>
        {!isForAdults(route) && (
          <>
            <a className="adults-door" href="#/teachers">
              Teachers
            </a>
            <a href="#/progress">Progress, for grown-ups</a>
          </>
        )}
        <a href="school.html">On a school page</a>
        {import.meta.env.PROD && <a href="storybook/">Storybook</a>}
      </footer>
    </div>
  );
}
