// These do not follow the theme, since a robin is known by its colours. Even the darkest shows on black.
export const CREAM = '#fff4dc';
export const WHITE = '#fffdf6';
export const YELLOW = '#ffd23f';
export const GOLD = '#ffab3d';
export const ORANGE = '#f98a33';
export const RED = '#ee4b45';
export const PINK = '#ffa9b5';
export const ROSE = '#f7678f';
export const PURPLE = '#9b6cf0';
export const BLUE = '#4aa8f0';
export const WATER = '#8fd8f5';
export const GAUZE = '#e2f5ff';
export const TEAL = '#25b5b0';
export const LIME = '#a5d94f';
export const GREEN = '#4fa84f';
export const PINE = '#35894d';
export const TAN = '#dca56b';
export const BROWN = '#9a6843';
export const COCOA = '#75503c';
export const CHARCOAL = '#574a63';

const SHADOW = [0x4a, 0x10, 0x20];

/** A `#rrggbb` colour, moved a share of the way to the warm shadow that the whole garden uses. */
export function deepen(colour: string, share: number): string {
  const channels = SHADOW.map((shadow, at) => {
    const own = parseInt(colour.slice(1 + at * 2, 3 + at * 2), 16);
    return Math.round(own + (shadow - own) * share);
  });
  return `rgb(${channels.join()})`;
}
