type Wording = { page: string; snippet: string };

const ENGLISH: Wording = {
  page: 'The game has not started. The connection may be slow, or a filter may be blocking it. It also needs JavaScript.',
  snippet: 'The game has not loaded here yet. If it does not appear, use this link:',
};

/** It is read when no script has run, so it is written into the HTML, and cannot come from a locale's script. */
const TRANSLATIONS: Record<string, Wording> = {
  es: {
    page: 'El juego no ha empezado. Puede que la conexión vaya lenta o que un filtro lo bloquee. También necesita JavaScript.',
    snippet: 'El juego aún no se ha cargado aquí. Si no aparece, usa este enlace:',
  },
};

/** What stands in a game's place until its script replaces it. */
export function notStarted(language = 'en'): Wording {
  return TRANSLATIONS[language] ?? ENGLISH;
}
