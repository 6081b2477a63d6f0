/** Attributes that stop a tablet from correcting, suggesting or underlining what a child writes. */
export const PLAIN_INPUT = {
  type: 'text',
  autoComplete: 'off',
  autoCorrect: 'off',
  autoCapitalize: 'none',
  spellCheck: false,
  writingsuggestions: 'false',
  'data-gramm': 'false',
  translate: 'no',
  dir: 'auto',
} as const;
