import type { OwnActivityMessages } from './messages';

export const activitySpanish: OwnActivityMessages = {
  activityTitle: 'Ortografía',
  activityProgress: (word, words) => `Palabra ${word} de ${words}`,
  activityFinish: 'Terminar',
  summaryHeading: (correct, words) =>
    correct === words ? '¡Las has acertado todas!' : correct * 2 >= words ? '¡Muy bien!' : '¡Buen esfuerzo!',
  summaryScore: (correct, words, percent) => `Aciertos: ${correct} de ${words} (${percent} %)`,
  summaryRight: 'bien',
  summaryRightLater: 'bien en otro intento',
  summaryMissed: 'para practicar',
  summaryTyped: (typed) => `escribió «${typed}»`,
  summaryRetry: (words) => (words > 1 ? 'Repetir las difíciles' : 'Repetir la difícil'),
  summaryRestart: 'Jugar otra vez',
  summaryName: 'Tu nombre',
  summaryCopy: 'Copiar',
  summaryPrint: 'Imprimir',
  summaryCopied: '¡Copiado! Pégalo para tu profe.',
  summaryCopyByHand: 'Aquí no funciona. Copia este texto.',
};
