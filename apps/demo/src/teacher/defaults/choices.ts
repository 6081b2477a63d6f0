import { gameCatalog, type PupilSettings } from '@learn-em/core';

export type SettingName = keyof PupilSettings;

/** A setting as a teacher is offered it. Its first value is what a link gives if it says nothing. */
type Choice<Value> = { label: string; values: readonly (readonly [value: Value, label: string])[] };

const tickBox = (label: string): Choice<boolean> => ({
  label,
  values: [
    [false, 'No'],
    [true, 'Yes'],
  ],
});

/** The words and values that the games give one of their own options. */
function gameOption<Name extends 'theme' | 'letterOrder' | 'interfaceLanguage'>(
  name: Name,
): Choice<PupilSettings[Name]> {
  const option = gameCatalog.map(({ options }) => options[name]).find(Boolean);
  const values = (option?.values ?? []) as readonly PupilSettings[Name][];
  return {
    label: option?.label ?? name,
    values: values.map((value, index) => [value, option?.valueLabels?.[index] ?? String(value)]),
  };
}

/** A teacher may not read the script that a language writes its own name in. */
function withEnglishNames({ values }: Choice<PupilSettings['interfaceLanguage']>): typeof values {
  const names = Intl.DisplayNames && new Intl.DisplayNames(['en'], { type: 'language' });
  return values.map(([code = 'en', own]) => {
    const english = names?.of(code) ?? own;
    return [code, english === own ? own : `${english} (${own})`];
  });
}

export const CHOICES: { [Name in SettingName]-?: Choice<PupilSettings[Name]> } = {
  interfaceLanguage: {
    label: 'Language of the buttons and sheets',
    values: withEnglishNames(gameOption('interfaceLanguage')),
  },
  textSize: {
    label: 'Text size',
    values: [
      ['usual', 'Usual'],
      ['large', 'Large'],
      ['largest', 'Largest'],
    ],
  },
  letterSpacing: {
    label: 'Letter spacing',
    values: [
      ['usual', 'Usual'],
      ['wide', 'Wide'],
      ['widest', 'Widest'],
    ],
  },
  theme: gameOption('theme'),
  tint: {
    label: 'Tint behind text (Garden colours)',
    values: [
      ['none', 'None'],
      ['cream', 'Cream'],
      ['peach', 'Peach'],
      ['green', 'Green'],
      ['blue', 'Blue'],
      ['lilac', 'Lilac'],
    ],
  },
  wordChunks: tickBox('Show words in chunks'),
  lessMotion: tickBox('Less motion'),
  readAloud: {
    label: 'Read instructions and clues',
    values: [
      ['on-tap', 'At a tap'],
      ['always', 'As they come'],
      ['never', 'Never'],
    ],
  },
  speak: {
    label: 'Say the words',
    values: [
      [undefined, 'Choose game by game'],
      [true, 'In every game'],
      [false, 'In no game'],
    ],
  },
  speechSpeed: {
    label: 'Pace of the voice',
    values: [
      ['usual', 'Usual'],
      ['slow', 'Slow'],
      ['fast', 'Fast'],
    ],
  },
  sounds: tickBox('Soft sounds for right, wrong and winning'),
  letterOrder: gameOption('letterOrder'),
  fewerKeys: tickBox('Fewer keys to choose from'),
};

export const SETTING_NAMES = Object.keys(CHOICES) as SettingName[];

export const usualValueOf = (name: SettingName): unknown => CHOICES[name].values[0]?.[0];

/** The settings that can be chosen, from whatever was stored. */
export function validDefaults(stored: Record<string, unknown>): PupilSettings {
  const valid = SETTING_NAMES.filter(
    (name) => stored[name] !== undefined && CHOICES[name].values.some(([value]) => value === stored[name]),
  );
  return Object.fromEntries(valid.map((name) => [name, stored[name]]));
}
