import { lazy, Suspense, useEffect, useState, type ReactElement } from 'react';
import { FlowerScreen } from '../flower/FlowerScreen';
import { PacksScreen } from '../words/PacksScreen';
import { useWordChoice } from '../words/useWordChoice';
import { WithList } from '../words/WithList';
import { WordBar } from '../words/WordBar';
import { Menu } from './Menu';
import { TITLES, useRoute, type Route } from './routes';
import { Loading, ScreenBoundary } from './Waiting';

const PracticeScreen = lazy(async () => ({
  default: (await import('../practice/PracticeScreen')).PracticeScreen,
}));
const GardenScreen = lazy(async () => ({ default: (await import('../practice/GardenScreen')).GardenScreen }));
const ReportScreen = lazy(async () => ({ default: (await import('../practice/ReportScreen')).ReportScreen }));
const SnakeScreen = lazy(async () => ({ default: (await import('../arcade/SnakeScreen')).SnakeScreen }));
const FrogScreen = lazy(async () => ({ default: (await import('../arcade/FrogScreen')).FrogScreen }));
const AnimalsScreen = lazy(async () => ({
  default: (await import('../animals/AnimalsScreen')).AnimalsScreen,
}));
const TeacherScreen = lazy(async () => ({
  default: (await import('../teacher/TeacherScreen')).TeacherScreen,
}));

const WORD_GAMES: readonly Route[] = ['flower', 'practice', 'snake', 'frog'];

export function App(): ReactElement {
  const route = useRoute();
  const [choice, choose] = useWordChoice();
  const isWordGame = WORD_GAMES.includes(route);
  const [lastGame, setLastGame] = useState<Route>('flower');
  if (isWordGame && route !== lastGame) setLastGame(route);
  const onRoundEnd = (): void => {};

  useEffect(() => {
    document.title = `${TITLES[route]} · Learn 'Em`;
  }, [route]);

  function choosePack(pack: string): void {
    choose({ pack });
    location.hash = `#/${lastGame}`;
  }

  function screen(): ReactElement {
    if (route === 'flower') return <FlowerScreen choice={choice} learnerId="guest" onRoundEnd={onRoundEnd} />;
    if (route === 'words') return <PacksScreen chosen={choice.pack} onChoose={choosePack} />;
    if (route === 'animals') return <AnimalsScreen />;
    if (route === 'garden') return <GardenScreen />;
    if (route === 'progress') return <ReportScreen />;
    if (route === 'teachers') return <TeacherScreen />;
    const Game = { practice: PracticeScreen, snake: SnakeScreen, frog: FrogScreen }[route];
    return <WithList choice={choice}>{(list) => <Game list={list} onRoundEnd={onRoundEnd} />}</WithList>;
  }

  return (
    <div className="site" data-route={route}>
      <header>
        <h1>Learn &rsquo;Em</h1>
        <Menu route={route} />
      </header>
      <main>
        {isWordGame && <WordBar choice={choice} onChoose={choose} />}
        <div className="screen">
          <ScreenBoundary key={`${route} ${choice.pack} ${choice.level}`}>
            <Suspense fallback={<Loading />}>{screen()}</Suspense>
          </ScreenBoundary>
        </div>
      </main>
      <footer>
        <a href="#/progress">Progress, for grown-ups</a>
        <a href="school.html">On a school page</a>
        {import.meta.env.PROD && <a href="storybook/">Storybook</a>}
      </footer>
    </div>
  );
}
