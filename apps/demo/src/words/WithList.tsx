import { useEffect, useState, type ReactElement } from 'react';
import type { WordList } from '@learn-em/core';
import { loadPack } from '@learn-em/core/packs';
import { LoadFailed, Loading } from '../shell/Waiting';
import { hasLevels, type WordChoice } from './useWordChoice';

type WithListProps = { choice: WordChoice; children: (list: WordList) => ReactElement };

/** Fetches the chosen words, then shows what needs them. */
export function WithList({ choice, children }: WithListProps): ReactElement {
  const [loaded, setLoaded] = useState<{ choice: WordChoice; list?: WordList }>();

  useEffect(() => {
    let isWanted = true;
    const atLevel = (list: WordList): WordList =>
      hasLevels(choice.pack)
        ? { ...list, words: list.words.filter(({ level }) => level === choice.level) }
        : list;
    void loadPack(choice.pack)
      .then(atLevel, () => undefined)
      .then((list) => isWanted && setLoaded({ choice, list }));
    return () => {
      isWanted = false;
    };
  }, [choice]);

  if (loaded?.choice !== choice) return <Loading />;
  return loaded.list ? children(loaded.list) : <LoadFailed />;
}
