// What the packs and the scheme may show to a child.

/** Never in a word, a sentence or a clue. A backstop only: no list replaces reading. */
export const UNSUITABLE: ReadonlySet<string> = new Set(
  `
  beer wine whisky whiskey drunk cigarette tobacco drug
  murder kill killed gun pistol bullet weapon shoot shot war bomb dead death die died drown blood poison
  fat ugly stupid idiot dumb lame loser crazy fool hate slave savage
  ass bum butt breast cock naked pussy sex sexy spank suck
  god hell devil damn
`
    .trim()
    .split(/\s+/),
);

const oneEmoji = new RegExp('^\\p{RGI_Emoji}$', 'v');
// Code points first used for emoji after Emoji 12, which older tablets draw as empty boxes.
const tooNew = new RegExp(
  '[\\u26A7\\u{1F6D6}-\\u{1F6DF}\\u{1F6FB}\\u{1F6FC}\\u{1F7F0}\\u{1F90C}\\u{1F972}\\u{1F977}-\\u{1F979}' +
    '\\u{1F9A3}\\u{1F9A4}\\u{1F9AB}-\\u{1F9AD}\\u{1F9CB}\\u{1F9CC}\\u{1FA74}-\\u{1FA77}\\u{1FA7B}-\\u{1FA7F}' +
    '\\u{1FA83}-\\u{1FA8F}\\u{1FA96}-\\u{1FAFF}]',
  'u',
);
// Later versions also join old characters into new pictures, so only these joins are accepted.
const oldJoin =
  /^(?:.\u200D[\u2640\u2642\u2620]\uFE0F|[\u{1F468}\u{1F469}]\u200D[\u{1F33E}\u{1F373}\u{1F3A8}\u{1F680}])$/u;

export function emojiFault(emoji: string): string | false {
  if (!oneEmoji.test(emoji)) return `needs exactly one emoji, not "${emoji}"`;
  const unsafe = tooNew.test(emoji) || (emoji.includes('\u200D') && !oldJoin.test(emoji));
  return unsafe && `has ${emoji}, which older tablets may lack: choose one from Emoji 12 or before`;
}
