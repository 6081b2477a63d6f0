import type { OwnRecallMessages } from './messages';

export const recallSpanish: OwnRecallMessages = {
  writeWord: 'Escribe la palabra.',
  checkWord: 'Revisar',
  showWord: 'Verla',
  capitalKey: 'Mayúscula',
  spaceKey: 'espacio',
  deleteKey: 'Borrar',
  nothingWritten: 'Primero escribe algo.',
  spelledRight: '¡Sí! ¡La has escrito bien!',
  putRight: 'Eso es. ¡Muy bien!',
  writeAgain: (tips) =>
    tips.length > 0 ? `Casi: ${tips.join('; ')}. Escríbela otra vez.` : 'Mírala y escríbela.',
  tipDouble: (letter) => `otra ${letter} más`,
  tipSingle: (letter) => `solo una ${letter}`,
  tipMissing: (letter) => `añade ${letter}`,
  tipExtra: (letter) => `quita ${letter}`,
  tipCapital: (letter) => `${letter} mayúscula`,
  tipWrong: (expected, typed) => `${expected}, no ${typed}`,
  tipSwapped: (expected, typed) => `cambia ${typed} por ${expected}`,
  youWrote: (letters) => `Has escrito: ${letters.join(', ')}.`,
};
