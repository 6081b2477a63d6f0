import { useEffect, useState, type ReactElement } from 'react';
import type { WordList } from '@learn-em/core';
import { browserStore, today, type UseLearnersResult } from '@learn-em/react';
import { focusGame } from '../shell/focus-game';
import { Loading } from '../shell/Waiting';
import type { SiteText } from '../text/english';
import { useSiteText } from '../text/useSiteText';
import { gardenLists } from './garden-lists';
import { KeptPractice } from './KeptPractice';
import './garden-screen.css';

type ReviewScreenProps = { learners: UseLearnersResult; pack: string };

function languageName(language: string, text: SiteText): string {
  try {
    return (
      new Intl.DisplayNames(text.language, { type: 'language', fallback: 'none' }).of(language) ??
      text.otherWords
    );
  } catch {
    return text.otherWords;
  }
}

/** Practice on the words in a child's garden, whichever lists they came from. */
export function ReviewScreen({ learners, pack }: ReviewScreenProps): ReactElement {
  const text = useSiteText();
  // The words are chosen once, or each answer would change the list under the sitting.
  const [opened, setOpened] = useState<UseLearnersResult>();
  if (!opened && learners.status !== 'loading') setOpened(learners);
  const [firstPack] = useState(pack);
  const [lists, setLists] = useState<WordList[]>();
  const [chosen, setChosen] = useState(0);

  useEffect(() => {
    if (!opened) return;
    let isWanted = true;
    const cues = browserStore.cues(opened.learner?.id);
    void gardenLists(opened.progress, today(), { cues, pack: firstPack }).then((found) => {
      if (!isWanted) return;
      if (found.length > 0) setLists(found);
      else location.replace('#/practice');
    });
    return () => {
      isWanted = false;
    };
  }, [opened, firstPack]);

  const list = lists?.[chosen];
  if (!lists || !list) return <Loading />;
  return (
    <>
      <KeptPractice key={chosen} list={list} learners={learners} />
      {/* Above the game, these would push Check off a small screen. */}
      {lists.length > 1 && (
        <div className="pills review-languages" role="group" aria-label={text.wordsLanguage}>
          {lists.map(({ language }, index) => (
            <button
              key={language}
              type="button"
              className="pill"
              aria-pressed={index === chosen}
              onClick={() => (index === chosen ? focusGame() : setChosen(index))}
            >
              {languageName(language, text)}
            </button>
          ))}
        </div>
      )}
    </>
  );
}
