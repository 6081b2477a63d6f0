import { useMemo } from 'react';
import type { Problem, WordList, Words } from '@learn-em/core';
import { toPlayableList } from '@learn-em/core/internal';
import { attempt } from '../frame/problem';
import type { LoadingOption } from '../frame/props';

export type ListOptions = LoadingOption & { words?: Words; language?: string };

function readList(words: Words, language: string | undefined): WordList {
  const playable = toPlayableList(words, { language });
  const { title, rule } = words as Partial<WordList>;
  const text = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);
  return { title: text(title), rule: text(rule), language: playable.language ?? '', words: playable.entries };
}

/** A host's words as a list to play, or why they are not one. While they are loading there is neither. */
export function useList({ words, language, loading }: ListOptions): { list?: WordList; problem?: Problem } {
  return useMemo(() => {
    if (loading) return {};
    // Missing words are refused like any others that cannot be played.
    const { value, problem } = attempt(() => readList(words as Words, language));
    return { list: value, problem };
  }, [loading, words, language]);
}
