// Paths for <Icon>. One meaning has one picture, on every screen.

/** Hear the word that is being spelled. */
export const SPEAKER = 'M3 9v6h4l5 4V5L7 9zM16 9q2 3 0 6M19 6q4 6 0 12';
/** Hear it slowly. */
export const SNAIL = 'M2 20h14q5 0 5-6V9M21 9l-3-4M21 9l1-4M9 20a6.5 6.5 0 1 1 6-5q-2 3-5 1t0-4';
/** Hear what is written on the screen. */
export const SPEECH_BUBBLE = 'M5 3h14q3 0 3 3v8q0 3-3 3h-8l-5 4v-4H5q-3 0-3-3V6q0-3 3-3zM8 9v2M12 7v6M16 9v2';
/** Go on. */
export const ARROW = 'M4 12h15M13 5l7 7-7 7';
/** Start, or carry on. */
export const PLAY = 'M7 4l13 8-13 8z';
/** Pause a game. */
export const PAUSE = 'M8 5v14M16 5v14';
/** End a game. */
export const STOP = 'M5 5h14v14H5z';
/** Do it again. */
export const AGAIN = 'M4 4v6h6M4 10a8.5 8.5 0 1 1 1 7';
/** Look at the word. */
export const EYE = 'M2 12q10-13 20 0q-10 13-20 0M12 11v2';
/** Wait. */
export const HOURGLASS = 'M6 3h12L6 21h12z';
/** Build with tiles. */
export const TILES = 'M2 13h9v9H2zM13 13h9v9h-9zM7.5 2h9v9h-9z';
/** Yes, or done. */
export const TICK = 'M4 13l5 6L20 5';
/** No, or close. */
export const CROSS = 'M6 6l12 12M18 6 6 18';
/** Greet a visitor. */
export const HEART = 'M12 21 4 12a5 5 0 0 1 8-6a5 5 0 0 1 8 6z';
/** Tap this one. */
export const DOWN = 'M12 4v15M5 13l7 7 7-7';
/** Write. */
export const PENCIL = 'M3 21l1-6L16 3l5 5L9 20zM13 6l5 5';
/** A lesson's home. */
export const HOUSE = 'M3 12l9-8 9 8M6 10v10h12V10M10 20v-5h4v5';
/** Not open yet. */
export const PADLOCK = 'M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3';
/** Her result. */
export const ROSETTE = 'M12 3a6 6 0 1 0 .1 0zM8.5 14 7 22l5-3 5 3-1.5-8';
/** Hand in. */
export const ENVELOPE = 'M3 5h18v14H3zM3 6l9 7 9-7';
/** Send. */
export const PAPER_PLANE = 'M21 3 3 10l7 4 4 7zM21 3 10 14';
/** Copy. */
export const COPY = 'M9 9h11v12H9zM5 15H4V3h11v2';
/** Print. */
export const PRINTER = 'M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z';
/** Pick a picture or a name of her own. */
export const NEW_FACE =
  'M13 5.6A8.5 8.5 0 1 0 18.4 11M7 12v.1M13 12v.1M6.5 16q3.5 3.5 7 0M19.5 1.5v6M16.5 4.5h6';
/** Let another child play. */
export const TWO_FACES =
  'M8 8a7 7 0 1 0 .1 0zM10 5.5A7 7 0 1 1 18.5 15M5.5 13.5v.1M10.5 13.5v.1M5.5 17q2.5 2 5 0M19 7v.1M15 6v.1';
/** A child with no name here. */
export const GUEST = 'M12 3a4 4 0 1 0 .1 0zM4 21a8 7 0 0 1 16 0z';
/** See the word in her home language. */
export const TRANSLATE = 'M1 5h12M7 2v3M11 5q-1 7-9 11M4 8q2 5 7 7M13 22l4.5-11 4.5 11M15 18h5';
/** Cover the word. */
export const CLOSED_EYE = 'M2 9q10 11 20 0M5 12l-2 3M12 15v4M19 12l2 3';
/** She does not know. */
export const QUESTION_MARK = 'M7 8a5 5 0 1 1 8 4q-3 1.5-3 4M12 21v.1';
/** A clue or a hint. */
export const BULB = 'M9 21h6M9 17v-1.5a6.5 6.5 0 1 1 6 0V17z';
/** Her language. */
export const GLOBE = 'M12 2.5a9.5 9.5 0 1 0 .1 0zM2.5 12h19M12 2.5q-8 9.5 0 19q8-9.5 0-19';
/** Her settings. */
export const COG =
  'M10 2.5h4l.6 3 1.7 1 2.9-1 2 3.5-2.3 2v2l2.3 2-2 3.5-2.9-1-1.7 1-.6 3h-4l-.6-3-1.7-1-2.9 1-2-3.5 2.3-2v-2l-2.3-2 2-3.5 2.9 1 1.7-1zM12 9.5a2.5 2.5 0 1 0 .1 0z';
/** The sounds for right, wrong and winning. */
export const NOTES = 'M9 18V5l11-2v13M9 18a3 3 0 1 1-3-3h3M20 16a3 3 0 1 1-3-3h3';
/** Added to another picture: it is off. */
export const STRUCK_OUT = 'M2 2l20 20';
