import type { PupilSettings } from '@learn-em/core';
import type { Draft } from '../draft/draft';
import { validDefaults } from './choices';

export type PupilsLanguage = NonNullable<PupilSettings['interfaceLanguage']>;

/** What a list's links give a child. A pasted link, or an older list, has some of it only among its games' options. */
export function defaultsInForce({ isLesson, options, steps = [], settings }: Draft): PupilSettings {
  const games = isLesson ? steps.map((step) => step.options) : [options];
  return {
    theme: games.find(({ theme }) => theme)?.theme,
    letterOrder: games.find(({ letterOrder }) => letterOrder)?.letterOrder,
    interfaceLanguage: games.find(({ interfaceLanguage }) => interfaceLanguage)?.interfaceLanguage,
    ...settings,
  };
}

/** The same list as a lesson or as a single game, with the defaults that it had as the other. */
export function asKind(draft: Draft, isLesson: boolean): Draft {
  if (isLesson === draft.isLesson) return draft;
  return { ...draft, isLesson, settings: validDefaults(defaultsInForce(draft)) };
}

export function pupilsLanguageOf(draft: Draft): PupilsLanguage {
  return defaultsInForce(draft).interfaceLanguage ?? 'en';
}
