import type { ReactElement } from 'react';
import type { Lesson } from '@learn-em/core';
import type { UseLearnersResult } from '@learn-em/react';
import { FlowerScreen } from '../flower/FlowerScreen';
import { WithList } from '../words/WithList';
import type { WordChoice } from '../words/word-choice';
import type { ChildrensRoute } from './routes';
import {
  AnimalsScreen,
  FrogScreen,
  GardenScreen,
  PacksScreen,
  PracticeScreen,
  ReviewScreen,
  SchemeScreen,
  SnakeScreen,
  TilesScreen,
} from './screens';
import { childKey } from './useChildsDocument';

type ChildsScreenProps = {
  route: ChildrensRoute;
  learners: UseLearnersResult;
  choice: WordChoice;
  lessMotion: boolean;
  onChoosePack: (pack: string) => void;
  onLessonChange: (lesson: Lesson | undefined) => void;
};

/** The screen at one of the children's routes. */
export function ChildsScreen(props: ChildsScreenProps): ReactElement {
  const { route, learners, choice, lessMotion, onLessonChange } = props;
  if (route === 'words') return <PacksScreen chosen={choice.pack} onChoose={props.onChoosePack} />;
  if (route === 'scheme') return <SchemeScreen {...{ learners, onLessonChange }} />;
  if (route === 'animals') return <AnimalsScreen learners={learners} />;
  if (route === 'garden') return <GardenScreen key={learners.turn} learners={learners} />;
  if (route === 'review') return <ReviewScreen key={learners.turn} learners={learners} pack={choice.pack} />;
  if (route === 'flower') return <FlowerScreen key={childKey(learners)} {...{ choice, learners }} />;
  return (
    <WithList key={learners.turn} choice={choice}>
      {(list) => {
        if (route === 'practice') return <PracticeScreen {...{ list, learners }} />;
        if (route === 'tiles')
          return <TilesScreen key={childKey(learners)} {...{ list, choice, learners }} />;
        const Arcade = route === 'snake' ? SnakeScreen : FrogScreen;
        return <Arcade {...{ list, choice, learners, lessMotion }} />;
      }}
    </WithList>
  );
}
