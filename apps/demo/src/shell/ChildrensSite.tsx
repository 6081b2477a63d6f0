import { useMemo, useState, type ReactElement } from 'react';
import type { Lesson } from '@learn-em/core';
import {
  browserStorage,
  GardenButton,
  LearnEmProvider,
  LearnerBar,
  PupilBar,
  usePupilSettings,
  type PupilSettings,
  type UseLearnersResult,
} from '@learn-em/react';
import { browserLanguage } from '../text/languages';
import { useSiteLanguage } from '../text/useSiteLanguage';
import { ProvidedText } from '../text/useSiteText';
import type { KeptChoice } from '../words/useWordChoice';
import { isPictured, listName } from '../words/word-choice';
import { WordBar } from '../words/WordBar';
import { ChildsScreen } from './ChildsScreen';
import { Menu } from './Menu';
import { MenuGuide } from './MenuGuide';
import { Note } from './Note';
import { Page } from './Page';
import { isWordGame, type ChildrensRoute, type WordGame } from './routes';
import { ScreenName } from './ScreenName';
import { useGardenProgress } from './useGardenProgress';
import { usePageSettings } from './usePageSettings';
import { Screen } from './Waiting';

type ChildrensSiteProps = {
  route: ChildrensRoute;
  learners: UseLearnersResult;
  words: KeptChoice;
  /** Where she goes back to once she has picked a pack. */
  lastGame: WordGame;
};

/** The children's pages, in the language and with the settings of whoever is playing. */
export function ChildrensSite({ route, learners, words, lastGame }: ChildrensSiteProps): ReactElement | null {
  const { choice, choose } = words;
  const [lesson, setLesson] = useState<Lesson>();
  const fewerKeys = isWordGame(route) && isPictured(choice);
  // A week says for itself whether it is for a child who cannot read, as it does in a link.
  const readAloud = isPictured(choice) && !lesson ? 'always' : 'on-tap';
  const defaults = useMemo(
    (): PupilSettings => ({
      readAloud,
      sounds: true,
      fewerKeys,
      interfaceLanguage: browserLanguage(navigator.languages),
      // A player puts its provider's settings above its lesson's, so the provider must hold these too.
      ...lesson?.settings,
    }),
    [readAloud, fewerKeys, lesson],
  );
  const own = usePupilSettings(browserStorage, learners.learner?.id, defaults);
  const { settings } = own;
  const { text, messages, status, isAwaited } = useSiteLanguage(settings.interfaceLanguage ?? 'en');
  usePageSettings(settings, text);
  const gardenProgress = useGardenProgress(learners);
  if (isAwaited) return null;

  function choosePack(pack: string): void {
    choose({ pack });
    location.hash = `#/${lastGame}`;
  }

  return (
    <ProvidedText.Provider value={text}>
      <LearnEmProvider {...{ messages, settings }}>
        <Page route={route} title={text.titles[route]} menu={<Menu route={route} />}>
          {isWordGame(route) && <WordBar choice={choice} onChoose={choose} />}
          <div className="pupil-row">
            {!lesson && (
              <>
                <GardenButton
                  progress={gardenProgress}
                  storage={browserStorage}
                  learnerId={learners.learner?.id}
                  onClick={() => (location.hash = '#/garden')}
                />
                <PupilBar
                  settings={settings}
                  onSettingsChange={own.change}
                  onReset={own.reset}
                  keepingStatus={own.status}
                  languageStatus={status}
                />
              </>
            )}
            <LearnerBar className="learner-bar" learners={learners} />
          </div>
          <Screen key={isWordGame(route) ? `${route} ${listName(choice)}` : route}>
            <ScreenName route={route} />
            <ChildsScreen
              {...{ route, learners, choice }}
              lessMotion={!!settings.lessMotion}
              onChoosePack={choosePack}
              onLessonChange={setLesson}
            />
            {route === 'flower' && settings.readAloud !== 'never' && <MenuGuide />}
          </Screen>
          {isWordGame(route) && !words.isKept && <Note says="choicesNotKept" />}
        </Page>
      </LearnEmProvider>
    </ProvidedText.Provider>
  );
}
