import type { LetterPickerMessages } from '../picker/messages';
import type { SpeechMessages } from '../speech/messages';
import type { GameMessages } from './messages';

const PROBLEMS: Readonly<Record<string, string>> = {
  'empty-list': 'Esta lista no tiene palabras para jugar.',
  'invalid-list': 'No se puede leer esta lista de palabras.',
  'invalid-word': 'Hay una palabra con la que no se puede jugar.',
  'invalid-option': 'Una de las opciones del juego no es válida.',
  'too-many-words': 'Una lista puede tener 10 000 palabras como máximo.',
  'word-too-long': 'Hay una palabra de más de 60 caracteres.',
  'text-too-long': 'Hay una pista o una frase de más de 300 caracteres.',
};

export const sharedSpanish: GameMessages & LetterPickerMessages & SpeechMessages = {
  language: 'es',
  tapToPlay: 'Toca el juego para jugar.',
  next: 'Otra palabra',
  problem: ({ code, message }) => PROBLEMS[code] ?? message,
  blank: 'hueco',
  wordSoFar: (letters) => `La palabra: ${letters.join(', ')}.`,
  letters: 'Letras',
  correctLetter: (letter) => `${letter}, está en la palabra`,
  wrongLetter: (letter) => `${letter}, no está en la palabra`,
  sayWord: 'Oír la palabra',
  saySlowly: 'Oírla más despacio',
};
