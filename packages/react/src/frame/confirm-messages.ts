export type ConfirmMessages = {
  /** Spoken after a question, for a child who cannot read. `yes` and `no` are the words on the tick and the cross. */
  confirmGuide?: (yes: string, no: string) => string;
};

export function confirmGuide(yes: string, no: string): string {
  return `Tap the tick for “${yes}”. Tap the cross for “${no}”.`;
}
