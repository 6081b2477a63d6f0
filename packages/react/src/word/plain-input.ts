/** Attributes that stop a tablet from correcting, suggesting or underlining what a child writes. */
export const PLAIN_INPUT = {
  type: 'text',
  autoComplete: 'off',
  autoCorrect: 'off',
  autoCapitalize: 'none',
  // A string, because Preact leaves out an attribute whose value is false.
  spellCheck: 'false',
  writingsuggestions: 'false',
  'data-gramm': 'false',
  translate: 'no',
  dir: 'auto',
} as const;
