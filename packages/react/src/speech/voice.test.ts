import { expect, test } from 'vitest';
import { voiceFor } from './voice';

const voice = (name: string, lang: string, voiceURI = name, isDefault = true) =>
  ({ name, lang, voiceURI, default: isDefault, localService: true }) as SpeechSynthesisVoice;

/** Model-written in the shape of Apple's list, where every voice says that it is the default. */
const APPLE = [
  voice('Albert', 'en-US'),
  voice('Bad News', 'en-US'),
  voice('Bêêê', 'en-US', 'com.apple.speech.synthesis.voice.Bahh'),
  voice('Karen', 'en-AU'),
  voice('Rocko (English (UK))', 'en-GB'),
  voice('Mamie', 'fr-FR', 'com.apple.eloquence.fr-FR.Grandma'),
  voice('Flo', 'en-US'),
  voice('Sandy', 'es-ES'),
  voice('Fred', 'en-US'),
  voice('Amélie', 'fr-CA'),
  voice('Daniel', 'en-GB'),
  voice('Moira', 'en-IE'),
  voice('Samantha', 'en-US'),
  voice('Thomas', 'fr-FR'),
  voice('Paulina', 'es-MX'),
];

test.each([
  ['en', [], 'Daniel'],
  ['en', ['fr-FR', 'en'], 'Daniel'],
  ['en', ['en-US', 'en-GB'], 'Samantha'],
  ['en', ['de-DE', 'en-NZ', 'en-IE', 'en-US'], 'Moira'],
  ['en', ['en-AU'], 'Karen'],
  ['en-GB', ['en-US'], 'Daniel'],
  ['en-US', ['en-GB'], 'Samantha'],
  ['fr', [], 'Thomas'],
  ['fr', ['fr-CA'], 'Amélie'],
  ['es-ES', ['es-ES'], 'Paulina'],
  ['de', ['en-US'], undefined],
  ['not a tag', [], undefined],
])('%s for a listener of %j is %s', (language, preferred, name) => {
  expect(voiceFor(APPLE, language, preferred)?.name).toBe(name);
});

test('a robotic voice is better than a joke, and than none', () => {
  expect(voiceFor([voice('Zarvox', 'en-US'), voice('Eddy', 'en-GB')], 'en-US')?.name).toBe('Eddy');
});

test("the device's default settles what is left", () => {
  const voices = [voice('David', 'en-US', '', false), voice('Zira', 'en-US')];
  expect(voiceFor(voices, 'en')?.name).toBe('Zira');
});

test('reads the three-letter tags of Firefox on Android', () => {
  const voices = [voice('a', 'fra-FRA-f000'), voice('b', 'eng-GBR-f000'), voice('c', 'eng-US-f000')];
  expect(['fr', 'en-GB', 'en-US'].map((language) => voiceFor(voices, language)?.name)).toEqual([
    'a',
    'b',
    'c',
  ]);
});
