import { Desk } from './desk';

/** The desk that has lists which the browser would not store. Only this page has them, so it outlasts the screen. */
let held: Desk | undefined;

function askFirst(event: BeforeUnloadEvent): void {
  event.preventDefault();
  // Chrome before version 119 asks only if this is set.
  event.returnValue = true;
}

function holdWhileUnsaved(desk: Desk): void {
  if (desk.state.unsaved.size > 0) {
    held = desk;
    addEventListener('beforeunload', askFirst);
  } else if (held === desk) {
    held = undefined;
    removeEventListener('beforeunload', askFirst);
  }
}

/** The desk that was left with unsaved lists, or else a new one. */
export function openDesk(): Desk {
  if (held) return held;
  const desk = new Desk();
  desk.subscribe(() => holdWhileUnsaved(desk));
  return desk;
}
