import type { GameOptions, PupilSettings } from '@learn-em/core';
import { SETTING_NAMES, usualValueOf } from './choices';

export const NEW_DEFAULTS: PupilSettings = { sounds: true };

/** Settings that are also options of a game. A link carries them there, where a player of any age honours them. */
const ALSO_OPTIONS = ['theme', 'speak', 'letterOrder', 'interfaceLanguage'] as const;

export function isAlsoOption(name: string): name is (typeof ALSO_OPTIONS)[number] {
  return ALSO_OPTIONS.some((each) => each === name);
}

/** Whether an option is offered beside its game, and not once for all of them. */
export function isLeftToGame(name: keyof GameOptions, defaults: PupilSettings = {}): boolean {
  return name === 'speak' ? defaults.speak === undefined : !isAlsoOption(name);
}

/** A game's options, under whatever the teacher has chosen for every game. */
export function withDefaults(options: GameOptions, defaults: PupilSettings = {}): GameOptions {
  const chosen = ALSO_OPTIONS.filter((name) => defaults[name] !== undefined);
  return { ...options, ...Object.fromEntries(chosen.map((name) => [name, defaults[name]])) };
}

/** A link's own `settings`, to spread into it. With nothing unusual there are none, so an older list keeps its link. */
export function settingsForLink(defaults: PupilSettings = {}): { settings?: PupilSettings } {
  const unusual = SETTING_NAMES.filter(
    (name) => !isAlsoOption(name) && defaults[name] !== undefined && defaults[name] !== usualValueOf(name),
  );
  return unusual.length > 0
    ? { settings: Object.fromEntries(unusual.map((name) => [name, defaults[name]])) }
    : {};
}
