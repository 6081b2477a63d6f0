import type { OwnPracticeMessages, WordGardenMessages } from './messages';

export const practiceSpanish: OwnPracticeMessages & WordGardenMessages = {
  plant: (growth) =>
    ['Una semilla', 'Un brote', 'Una planta con hojas', 'Un capullo', 'Una flor'][growth] ??
    'Una flor muy abierta',
  thirsty: 'Lista para practicar',
  practiceGame: 'Práctica de ortografía',
  lookAndSay: 'Mírala. Dila. Luego tápala.',
  coverWord: 'Taparla',
  wordsDone: 'Palabras hechas',
  sittingDone: '¡Ya está! Mira tus plantas.',
  nothingDue: 'Hoy ya has regado todas tus palabras.',
  moreWords: 'Más palabras',
  practiseAnyway: 'Practicar más',
  notKept: 'El progreso no se está guardando.',
};
