/** The milliseconds in a tick at each speed. The player moves one square a tick. */
export const SNAKE_TICK_MS = { slow: 500, medium: 320, fast: 200 };
