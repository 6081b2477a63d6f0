import { useState, type ReactElement } from 'react';
import { browserStorage, useLearners } from '@learn-em/react';
import { useWordChoice } from '../words/useWordChoice';
import { AdultsSite } from './AdultsSite';
import { ChildrensSite } from './ChildrensSite';
import { isForAdults, isWordGame, useRoute, type WordGame } from './routes';

export function App(): ReactElement | null {
  const route = useRoute();
  const learners = useLearners(browserStorage);
  // Once it is known who is playing, a later read of storage must not take the game off the screen.
  const [isKnown, setKnown] = useState(false);
  if (!isKnown && learners.status !== 'loading') setKnown(true);
  const words = useWordChoice(learners);
  const [lastGame, setLastGame] = useState<WordGame>('flower');
  if (isWordGame(route) && route !== lastGame) setLastGame(route);

  if (isForAdults(route)) return <AdultsSite {...{ route, learners }} />;
  // Her language and her colours are not known until she is.
  return isKnown ? <ChildrensSite {...{ route, learners, words, lastGame }} /> : null;
}
