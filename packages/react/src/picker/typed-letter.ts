import type { KeyboardEvent } from 'react';

/** Whether Ctrl, Cmd or Alt makes a key press a command, and not a letter. */
export function isShortcut({ key = '', ctrlKey, altKey, metaKey }: KeyboardEvent): boolean {
  // AltGr, which Windows reports as Ctrl with Alt, and a Mac's Option key both type letters such as ń.
  const isSpecialLetter = altKey && /^(?![a-zA-Z])\p{L}/u.test(key) && (ctrlKey || /\p{sc=Latn}/u.test(key));
  return metaKey || ((ctrlKey || altKey) && !isSpecialLetter);
}

/** The character that a key press types, if it is not a shortcut, a held key, or part of a composition. */
export function typedCharacter(event: KeyboardEvent): string | undefined {
  const { key = '' } = event;
  const isName = /^[A-Z]\w+$/.test(key);
  if (isName || !key.trim() || event.repeat || event.nativeEvent.isComposing) return undefined;
  return isShortcut(event) ? undefined : key;
}
