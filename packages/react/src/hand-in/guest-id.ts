/** Stands for a child who has no id, so that two with one name are told apart in their hand-ins. */
export function newGuestId(): string {
  return Math.random().toString(36).slice(2, 10);
}
