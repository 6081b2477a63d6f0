/** The row of picture buttons above a game. */
export type PupilBarMessages = {
  /** Names the whole row for a screen reader. */
  pupilBar?: string;
  /** The cog button, and the heading of what it opens. */
  settingsTitle?: string;
  /** The globe button, and the heading of the list of languages. */
  settingLanguage?: string;
  /** The button that turns the soft sounds for right and wrong on or off, and the same choice among the settings. */
  settingSounds?: string;
  /** The button that closes the settings, the languages or the garden, and goes back to the game. */
  settingsClose?: string;
  /** In place of the settings while they are being fetched, when that has failed, and on the button that asks again. */
  settingsLoading?: string;
  settingsNotLoaded?: string;
  settingsTryAgain?: string;
  /** In a link, in place of the summary, the spelling or the list of children, when it could not be fetched. */
  partNotLoaded?: string;
  /** The language that she chose could not be fetched, so this is in the one that she had before. */
  languageNotLoaded?: string;
};

/** The settings. Each has a heading, and its choices are one to three words under a small picture. */
export type SettingsPanelMessages = {
  /** Under the main heading. */
  settingsIntro?: string;
  /** The choices of anything that is simply off or on. */
  settingOff?: string;
  settingOn?: string;
  /** The size of all text, and its choices. */
  settingTextSize?: string;
  textSizeUsual?: string;
  textSizeLarge?: string;
  textSizeLargest?: string;
  /** The space between letters, and its choices. */
  settingLetterSpacing?: string;
  letterSpacingUsual?: string;
  letterSpacingWide?: string;
  letterSpacingWidest?: string;
  /** The colours of the whole game. `themeRetro` is green on black, and `themeSystem` light or dark as the device is. */
  settingTheme?: string;
  themeGarden?: string;
  themeDark?: string;
  themeHighContrast?: string;
  themeRetro?: string;
  themeSystem?: string;
  /** The pale colour behind text, and its choices. */
  settingTint?: string;
  tintNone?: string;
  tintCream?: string;
  tintPeach?: string;
  tintGreen?: string;
  tintBlue?: string;
  tintLilac?: string;
  /** Whether a word is shown whole, or in pieces such as syllables. */
  settingWordChunks?: string;
  wordChunksOff?: string;
  wordChunksOn?: string;
  /** The order of the letter keys: a b c, or as on a computer. */
  settingLetterOrder?: string;
  letterOrderAlphabetical?: string;
  letterOrderKeyboard?: string;
  /** Whether there is a key for every letter, or only for some. */
  settingFewerKeys?: string;
  fewerKeysOff?: string;
  fewerKeysOn?: string;
  /** Whether a voice says each word that is to be spelled. */
  settingSpeak?: string;
  /** When a voice reads out instructions and clues, and its choices. */
  settingReadAloud?: string;
  readAloudNever?: string;
  readAloudOnTap?: string;
  readAloudAlways?: string;
  /** How fast the voice speaks, and its choices. */
  settingSpeechSpeed?: string;
  speechSpeedSlow?: string;
  speechSpeedUsual?: string;
  speechSpeedFast?: string;
  /** Whether the pictures move, or keep still. */
  settingLessMotion?: string;
  lessMotionOff?: string;
  lessMotionOn?: string;
  /** Under the list of languages, for a parent or a teacher. */
  settingsTranslated?: string;
  /** The button that drops her own choices, apart from her language; its question; and the two answers. */
  settingsReset?: string;
  settingsResetQuestion?: string;
  settingsResetYes?: string;
  settingsResetNo?: string;
  /** The device cannot store her choices. */
  settingsNotKept?: string;
};

/** What a link's page says before any game has come. The build writes it into the page. */
export type PageMessages = {
  /** After three seconds with no game. */
  pageNotStarted?: string;
  /** Stands in a school's own page until the game replaces it. A link follows. */
  pageSnippet?: string;
  /** A hand-in's link was opened where a game's was expected. The Class page is the teacher's, and is in English. */
  pageHoldsWork?: string;
};

export type SettingsMessages = PupilBarMessages & SettingsPanelMessages & PageMessages;

export type BarText = Required<PupilBarMessages> & SettingsPanelMessages & { language?: string };

export const pupilBarMessages: Required<PupilBarMessages> = {
  pupilBar: 'My buttons',
  settingsTitle: 'My settings',
  settingLanguage: 'Language',
  settingSounds: 'Sounds',
  settingsClose: 'Close',
  settingsLoading: 'One moment…',
  settingsNotLoaded: 'The settings have not come. Check your connection.',
  settingsTryAgain: 'Try again',
  partNotLoaded: 'This part has not come. Check your connection.',
  languageNotLoaded: 'Your language has not come. Check your connection.',
};

export const BAR_DEFAULTS: readonly object[] = [pupilBarMessages];

export const pageMessages: Required<PageMessages> = {
  pageNotStarted:
    'The game has not started. The connection may be slow, or a filter may be blocking it. It also needs JavaScript.',
  pageSnippet: 'The game has not loaded here yet. If it does not appear, use this link:',
  pageHoldsWork: 'This link holds a pupil’s work. Copy it, and paste it into your Class page.',
};
