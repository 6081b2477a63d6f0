import { INTERFACE_LANGUAGES, type InterfaceLanguage } from '../letters/interface-languages';

/** How one child likes things to look and sound. The set of settings, and of each one's values, can grow. */
export type PupilSettings = {
  /** `large` is 1.25 times the usual size, and `largest` 1.5 times. */
  textSize?: 'usual' | 'large' | 'largest';
  letterSpacing?: 'usual' | 'wide' | 'widest';
  theme?: 'garden' | 'dark' | 'high-contrast' | 'retro' | 'system';
  /** The colour behind text, in the garden theme. */
  tint?: 'none' | 'cream' | 'peach' | 'green' | 'blue' | 'lilac';
  /** Shows a word that is being learned in chunks. */
  wordChunks?: boolean;
  letterOrder?: 'alphabetical' | 'keyboard';
  /** Offers the word's letters and some others, in place of the whole alphabet. */
  fewerKeys?: boolean;
  /**
   * Says each word aloud, where the device has a voice for it. `by-game` is a child's On: words are said in the games
   * that usually say them, and in the others only if their own option asks. No link or store holds that value.
   */
  speak?: boolean | 'by-game';
  /** When instructions, clues and messages are read out. */
  readAloud?: 'never' | 'on-tap' | 'always';
  speechSpeed?: 'slow' | 'usual' | 'fast';
  /** Soft sounds for right, wrong and winning. */
  sounds?: boolean;
  lessMotion?: boolean;
  /** The language of buttons and messages, not of the words. */
  interfaceLanguage?: InterfaceLanguage;
};

type SettingValues = { [Name in keyof PupilSettings]-?: readonly NonNullable<PupilSettings[Name]>[] };

const NO_OR_YES = [false, true];

/** Each setting's values, in the order in which they are offered. */
export const SETTING_VALUES: SettingValues = {
  textSize: ['usual', 'large', 'largest'],
  letterSpacing: ['usual', 'wide', 'widest'],
  theme: ['garden', 'dark', 'high-contrast', 'retro', 'system'],
  tint: ['none', 'cream', 'peach', 'green', 'blue', 'lilac'],
  wordChunks: NO_OR_YES,
  letterOrder: ['alphabetical', 'keyboard'],
  fewerKeys: NO_OR_YES,
  speak: NO_OR_YES,
  readAloud: ['never', 'on-tap', 'always'],
  speechSpeed: ['slow', 'usual', 'fast'],
  sounds: NO_OR_YES,
  lessMotion: NO_OR_YES,
  interfaceLanguage: /* @__PURE__ */ Object.keys(INTERFACE_LANGUAGES) as InterfaceLanguage[],
};

/** The settings that this release knows, from anything at all. A later release's are left out, and not refused. */
export function knownSettings(given: unknown): PupilSettings {
  const settings: Record<string, unknown> = Object(given);
  return Object.fromEntries(
    Object.entries<readonly unknown[]>(SETTING_VALUES)
      .filter(([name, values]) => values.includes(settings[name]))
      .map(([name]) => [name, settings[name]]),
  );
}
