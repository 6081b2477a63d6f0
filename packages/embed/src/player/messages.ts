export type PageMessages = { notKept: string; notSent: string };

export const pageMessages: PageMessages = {
  notKept: 'Your progress is not being kept here.',
  notSent: 'Your results are not being sent to your teacher.',
};

export const pageSpanish: PageMessages = {
  notKept: 'Aquí no se guarda tu progreso.',
  notSent: 'Tus resultados no se envían a tu profe.',
};
