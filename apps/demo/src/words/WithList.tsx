import { useEffect, useState, type ReactElement } from 'react';
import type { WordEntry, WordList } from '@learn-em/core';
import { loadPack, picturedWords } from '@learn-em/core/packs';
import { LoadFailed, Loading } from '../shell/Waiting';
import { hasLevels, type WordChoice } from './word-choice';

type WithListProps = { choice: WordChoice; children: (list: WordList) => ReactElement };

/** A new child's words come with the site, so that her first round waits for nothing. */
const FIRST_LIST: WordList = { language: 'en', words: [...picturedWords] };

async function loadList({ pack, level }: WordChoice): Promise<WordList> {
  const list = await loadPack(pack);
  const isAtLevel = (entry: WordEntry): boolean =>
    level === 'pictures' ? entry.level === 'easy' && !!entry.emoji : entry.level === level;
  return hasLevels(pack) ? { ...list, words: list.words.filter(isAtLevel) } : list;
}

/** Fetches the chosen words, then shows what needs them. */
export function WithList({ choice: { pack, level }, children }: WithListProps): ReactElement {
  const [loaded, setLoaded] = useState<WordChoice & { list?: WordList }>();
  const isFirstList = pack === 'dictionary' && level === 'pictures';

  useEffect(() => {
    if (isFirstList) return;
    let isWanted = true;
    void loadList({ pack, level })
      .catch(() => undefined)
      .then((list) => isWanted && setLoaded({ pack, level, list }));
    return () => {
      isWanted = false;
    };
  }, [pack, level, isFirstList]);

  if (isFirstList) return children(FIRST_LIST);
  if (loaded?.pack !== pack || loaded.level !== level) return <Loading />;
  return loaded.list ? children(loaded.list) : <LoadFailed />;
}
