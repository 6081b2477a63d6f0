import type { ReactElement } from 'react';
import { chunkAttributes, useChunks } from '../sounds/useChunks';

type ChunksProps = {
  word: string;
  language: string;
  /** The stretch of the word to draw, where its focus is drawn apart. The default is all of it. */
  from?: number;
  to?: number;
};

/** A word that is no secret, as running text: in chunks for a child who has chosen them, and otherwise plain. */
export function Chunks({ word, language, from = 0, to = word.length }: ChunksProps): ReactElement {
  const starts = useChunks(word, language);
  if (starts.length === 0) return <>{word.slice(from, to)}</>;
  const cuts = [from, ...starts.filter((start) => from < start && start < to)];
  return (
    <>
      {cuts.map((start, index) => (
        <span key={start} {...chunkAttributes(starts, start)}>
          {word.slice(start, cuts[index + 1] ?? to)}
        </span>
      ))}
    </>
  );
}
