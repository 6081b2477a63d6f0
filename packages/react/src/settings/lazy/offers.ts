import { createElement, Fragment, type ReactNode } from 'react';
import type { PupilSettings } from '@learn-em/core';
import { NOTES, PLAY, SNAIL, SPEAKER, SPEECH_BUBBLE, STRUCK_OUT } from '../../frame/icons';
import type { PupilBarMessages, SettingsPanelMessages } from '../messages';
import {
  BOUNCING_BALL,
  chunks,
  FINGER,
  icons,
  keyboard,
  keys,
  letters,
  RESTING_BALL,
  ROCKET,
  swatch,
  WALKER,
} from './pictures';

export type OfferedSetting = Exclude<keyof PupilSettings, 'interfaceLanguage'>;

type Label = keyof (PupilBarMessages & SettingsPanelMessages);

export type Choice = [label: Label, picture: ReactNode];

export type Offer<Value> = {
  label: Label;
  /** What the games do when nothing is set. */
  usual: Value;
  /** It is left out unless the device has a voice for the words, or for either them or the messages. */
  needsVoice?: 'words' | 'either';
  choices: Record<`${Value & (string | boolean)}`, Choice>;
};

/** Every setting but the language, in the panel's order. A new setting or value fails the type check until it is here. */
export const OFFERS: {
  [Name in OfferedSetting]: Offer<Exclude<PupilSettings[Name], 'by-game' | undefined>>;
} = {
  readAloud: {
    label: 'settingReadAloud',
    usual: 'never',
    needsVoice: 'either',
    choices: {
      never: ['readAloudNever', icons(SPEECH_BUBBLE + STRUCK_OUT)],
      'on-tap': ['readAloudOnTap', icons(FINGER, SPEECH_BUBBLE)],
      always: ['readAloudAlways', icons(PLAY, SPEECH_BUBBLE)],
    },
  },
  textSize: {
    label: 'settingTextSize',
    usual: 'usual',
    choices: {
      usual: ['textSizeUsual', letters('Aa', 20)],
      large: ['textSizeLarge', letters('Aa', 30)],
      largest: ['textSizeLargest', letters('Aa', 42)],
    },
  },
  letterSpacing: {
    label: 'settingLetterSpacing',
    usual: 'usual',
    choices: {
      usual: ['letterSpacingUsual', letters('abc', 24)],
      wide: ['letterSpacingWide', letters('abc', 24, 4)],
      widest: ['letterSpacingWidest', letters('abc', 24, 9)],
    },
  },
  tint: {
    label: 'settingTint',
    usual: 'none',
    choices: {
      none: ['tintNone', swatch(undefined, 'none')],
      cream: ['tintCream', swatch(undefined, 'cream')],
      peach: ['tintPeach', swatch(undefined, 'peach')],
      green: ['tintGreen', swatch(undefined, 'green')],
      blue: ['tintBlue', swatch(undefined, 'blue')],
      lilac: ['tintLilac', swatch(undefined, 'lilac')],
    },
  },
  theme: {
    label: 'settingTheme',
    usual: 'garden',
    choices: {
      garden: ['themeGarden', swatch('garden')],
      dark: ['themeDark', swatch('dark')],
      'high-contrast': ['themeHighContrast', swatch('high-contrast')],
      retro: ['themeRetro', swatch('retro')],
      system: ['themeSystem', createElement(Fragment, null, swatch('garden'), swatch('dark'))],
    },
  },
  wordChunks: {
    label: 'settingWordChunks',
    usual: false,
    choices: {
      false: ['wordChunksOff', chunks('lalala')],
      true: ['wordChunksOn', chunks('la', 'la', 'la')],
    },
  },
  letterOrder: {
    label: 'settingLetterOrder',
    usual: 'alphabetical',
    choices: {
      alphabetical: ['letterOrderAlphabetical', keys('abcd')],
      keyboard: ['letterOrderKeyboard', keys('qwer')],
    },
  },
  fewerKeys: {
    label: 'settingFewerKeys',
    usual: false,
    choices: { false: ['fewerKeysOff', keyboard(26)], true: ['fewerKeysOn', keyboard(8)] },
  },
  speak: {
    label: 'settingSpeak',
    usual: true,
    needsVoice: 'words',
    choices: { false: ['settingOff', icons(SPEAKER + STRUCK_OUT)], true: ['settingOn', icons(SPEAKER)] },
  },
  speechSpeed: {
    label: 'settingSpeechSpeed',
    usual: 'usual',
    needsVoice: 'either',
    choices: {
      slow: ['speechSpeedSlow', icons(SNAIL)],
      usual: ['speechSpeedUsual', icons(WALKER)],
      fast: ['speechSpeedFast', icons(ROCKET)],
    },
  },
  sounds: {
    label: 'settingSounds',
    usual: false,
    choices: { false: ['settingOff', icons(NOTES + STRUCK_OUT)], true: ['settingOn', icons(NOTES)] },
  },
  lessMotion: {
    label: 'settingLessMotion',
    usual: false,
    choices: { false: ['lessMotionOff', icons(BOUNCING_BALL)], true: ['lessMotionOn', icons(RESTING_BALL)] },
  },
};
