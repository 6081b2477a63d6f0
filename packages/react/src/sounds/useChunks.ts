import { useMemo } from 'react';
import type { PupilSettings } from '@learn-em/core';
import { baseLanguage } from '@learn-em/core/internal';
import { useSettings } from '../provider/useSettings';
import { useSounds } from './useSounds';

const NONE: readonly number[] = [];

/**
 * Where each chunk of a word starts, but the first. There are none unless the child has chosen chunks and the sounds
 * have come. While a word is hidden, give an empty one: the sounds are then fetched ready for it.
 */
export function useChunks(word: string, language: string, settings?: PupilSettings): readonly number[] {
  const isWanted = !!useSettings(settings).wordChunks && baseLanguage(language) === 'en';
  const { sounds } = useSounds(isWanted);
  return useMemo(() => sounds?.chunkStarts(word, language) ?? NONE, [sounds, word, language]);
}

export type ChunkAttributes = { 'data-chunk'?: 'plain' | 'shaded'; 'data-chunk-start'?: '' };

/** What sets the letter at `place` in its chunk. Every other chunk is shaded, and a gap comes before each. */
export function chunkAttributes(starts: readonly number[], place: number): ChunkAttributes {
  if (starts.length === 0) return {};
  const chunk = starts.filter((start) => start <= place).length;
  return {
    'data-chunk': chunk % 2 ? 'shaded' : 'plain',
    ...(starts.includes(place) && { 'data-chunk-start': '' }),
  };
}

/** A gap's width, as a share of a letter's. */
export const CHUNK_GAP = 0.4;
