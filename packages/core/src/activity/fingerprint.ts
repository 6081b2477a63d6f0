/**
 * Seven letters and digits that stand for a text (32-bit FNV-1a). Changing any one character always changes
 * them. It catches accidents, not forgery. Links and saved runs hold it, so it can never change.
 */
export function fingerprint(text: string): string {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return (hash >>> 0).toString(36).padStart(FINGERPRINT_LENGTH, '0');
}

export const FINGERPRINT_LENGTH = 7;
