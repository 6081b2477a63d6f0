import { INTERFACE_LANGUAGES, type InterfaceLanguage } from '../letters/interface-languages';
import { yesOrNo, type OptionDefinitions } from './definition';
import { SETTING_VALUES } from './pupil-settings';

export type CommonOptions = {
  /** Every game. The set can grow. */
  theme?: 'garden' | 'dark' | 'high-contrast' | 'retro' | 'system';
  /** Every game: says the word aloud, where the device has a voice for it. */
  speak?: boolean;
  /** Every game: the language of buttons and messages, not of the words. The set can grow. */
  interfaceLanguage?: InterfaceLanguage;
};

export type TypingOptions = {
  /** Flower and practice. */
  letterOrder?: 'alphabetical' | 'keyboard';
  /** Flower and practice: a missing capital is not a mistake. */
  ignoreCase?: boolean;
};

export type MovingOptions = {
  /** Snake and frog. */
  speed?: 'slow' | 'medium' | 'fast';
  /** Snake and frog: the world moves only when the child does. */
  stepMode?: boolean;
};

/** The options that every game starts with. */
export function commonOptions({ speaks = false } = {}): OptionDefinitions<CommonOptions> {
  return {
    theme: {
      values: SETTING_VALUES.theme,
      default: 'garden',
      label: 'Colours',
      valueLabels: ['Garden', 'Dark', 'High contrast', 'Retro', 'Light or dark, as the device is'],
      isMinor: true,
    },
    speak: yesOrNo('Say each word aloud', speaks),
    interfaceLanguage: {
      values: SETTING_VALUES.interfaceLanguage,
      default: 'en',
      label: 'Language of the buttons',
      valueLabels: Object.values(INTERFACE_LANGUAGES),
      isMinor: true,
    },
  };
}

export function typingOptions(): OptionDefinitions<TypingOptions> {
  return {
    letterOrder: {
      values: SETTING_VALUES.letterOrder,
      default: 'alphabetical',
      label: 'Order of the keys',
      valueLabels: ['Alphabet', 'Keyboard'],
      isMinor: true,
    },
    ignoreCase: yesOrNo('Do not mark capital letters'),
  };
}

export function movingOptions(): OptionDefinitions<MovingOptions> {
  return {
    speed: {
      values: ['slow', 'medium', 'fast'],
      default: 'medium',
      label: 'Speed',
      valueLabels: ['Slow', 'Medium', 'Fast'],
    },
    stepMode: yesOrNo('Move only when the pupil moves'),
  };
}
