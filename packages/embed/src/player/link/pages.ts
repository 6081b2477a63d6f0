/** The pages that open links. Each holds the code of its first screen, so that it needs no other request. */
export const ACTIVITY_PAGE = 'play.html';
export const LESSON_PAGE = 'play-lesson.html';

/** The game that is inside the activities' page. It fetches any other. */
export const GAME_IN_PAGE = 'flower';

export const viewScript = (game: string): string => `view-${game}.js`;
