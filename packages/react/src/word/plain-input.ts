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
  // Naming a form that does not exist takes the field out of the host's, which Enter would otherwise submit.
  form: 'learn-em-no-form',
} as const;
