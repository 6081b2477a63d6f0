import type { KeyboardEvent } from 'react';

/** The character that a key press types, if it is not a shortcut, a held key, or part of a composition. */
export function typedCharacter(event: KeyboardEvent): string | undefined {
  const { key = '', ctrlKey, altKey } = event;
  const isName = /^[A-Z]\w+$/.test(key);
  if (isName || !key.trim() || event.repeat || event.metaKey || event.nativeEvent.isComposing)
    return undefined;
  if (!ctrlKey && !altKey) return key;
  // AltGr, which Windows reports as Ctrl with Alt, and a Mac's Option key both type letters such as ń.
  const isSpecialLetter = /^(?![a-zA-Z])\p{L}/u.test(key);
  return altKey && isSpecialLetter && (ctrlKey || /\p{sc=Latn}/u.test(key)) ? key : undefined;
}
