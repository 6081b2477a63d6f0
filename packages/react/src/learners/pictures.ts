const PICTURE_NAMES: Record<string, string> = {
  '🦊': 'fox',
  '🐸': 'frog',
  '🐼': 'panda',
  '🦁': 'lion',
  '🐙': 'octopus',
  '🦋': 'butterfly',
  '🐢': 'turtle',
  '🦉': 'owl',
  '🐝': 'bee',
  '🐳': 'whale',
  '🦄': 'unicorn',
  '🚀': 'rocket',
};

/** What a child who cannot write can go by. */
export const PICTURES: readonly string[] = /* @__PURE__ */ Object.keys(PICTURE_NAMES);

export function learnerPicture(picture: string): string {
  return PICTURE_NAMES[picture] ?? picture;
}
