import { useEffect, useState, type ReactElement } from 'react';
import type { WordList } from '@learn-em/core';
import { loadPack } from '@learn-em/core/packs';
import { LoadFailed, Loading } from '../shell/Waiting';
import { hasLevels, type WordChoice } from './useWordChoice';

type WithListProps = { choice: WordChoice; children: (list: WordList) => ReactElement };

/** Fetches the chosen words, then shows what needs them. */
export function WithList({ choice: { pack, level }, children }: WithListProps): ReactElement {
  const [loaded, setLoaded] = useState<WordChoice & { list?: WordList }>();

  useEffect(() => {
    let isWanted = true;
    const atLevel = (list: WordList): WordList =>
      hasLevels(pack) ? { ...list, words: list.words.filter((entry) => entry.level === level) } : list;
    void loadPack(pack)
      .then(atLevel, () => undefined)
      .then((list) => isWanted && setLoaded({ pack, level, list }));
    return () => {
      isWanted = false;
    };
  }, [pack, level]);

  if (loaded?.pack !== pack || loaded.level !== level) return <Loading />;
  return loaded.list ? children(loaded.list) : <LoadFailed />;
}
