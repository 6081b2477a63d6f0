import type { LearnerMessages } from './messages';

export const learnersSpanish: LearnerMessages = {
  guest: 'Visitante',
  notYou: '¿No eres tú?',
  keepGarden: 'Guardar mi jardín',
  notKept: 'El progreso no se está guardando.',
  whoIsPlaying: '¿Quién juega?',
  newLearner: '¿Primera vez? Elige un dibujo o un apodo.',
  nickname: 'Apodo',
  pickNameOrPicture: 'Primero elige un dibujo o un apodo.',
  learnerTaken: 'Alguien ya lo tiene. ¿Eres tú, ahí arriba?',
  closeLearners: 'Cerrar',
};
