/** The day on this device's own calendar, as `YYYY-MM-DD`. */
export function today(): string {
  return dayOf(Date.now());
}

export function dayOf(time: number): string {
  return new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** The time of an attempt. */
export function now(): { day: string; at: number } {
  return { day: today(), at: Math.max(0, Date.now()) };
}
