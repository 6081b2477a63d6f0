/** The milliseconds in a tick at each speed. */
export const FROG_TICK_MS = { slow: 80, medium: 50, fast: 32 };
