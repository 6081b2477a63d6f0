/** The day on this device's own calendar, as `YYYY-MM-DD`. */
export function today(): string {
  const date = new Date();
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** The time of an attempt. */
export function now(): { day: string; at: number } {
  return { day: today(), at: Math.max(0, Date.now()) };
}
