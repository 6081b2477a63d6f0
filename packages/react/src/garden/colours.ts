// Each falls back to the garden's colour, so the artwork is right without the stylesheet too.
export const PETAL = 'var(--le-petal,#fb7fa4)';
export const LEAF = 'var(--le-leaf,#4fa84f)';
export const FACE = 'var(--le-face,#ffd75e)';
export const HILL = 'var(--le-hill,#b9dd8c)';
export const GRASS = 'var(--le-grass,#82c45f)';
export const SOIL = 'var(--le-soil,#80533a)';
export const INK = 'var(--le-ink,#33261c)';

/** Eyes and mouths, which sit on a light face in every theme. */
export const FEATURES = '#4a2c1a';

/** Laid over a colour to shade or light it, so that no shape needs a gradient, or an id. */
export const SHADE = '#4a102022';
export const LIGHT = '#ffffff55';
