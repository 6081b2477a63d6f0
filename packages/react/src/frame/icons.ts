// Paths for <Icon>. One meaning has one picture, on every screen.

/** Hear the word that is being spelled. */
export const SPEAKER = 'M3 9v6h4l5 4V5L7 9zM16 9q2 3 0 6M19 6q4 6 0 12';
/** Hear it slowly. */
export const SNAIL = 'M2 20h14q5 0 5-6V9M21 9l-3-4M21 9l1-4M9 20a6.5 6.5 0 1 1 6-5q-2 3-5 1t0-4';
/** Hear what is written on the screen. */
export const SPEECH_BUBBLE = 'M5 3h14q3 0 3 3v8q0 3-3 3h-8l-5 4v-4H5q-3 0-3-3V6q0-3 3-3zM8 9v2M12 7v6M16 9v2';
