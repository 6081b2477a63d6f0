/** The key that an arrow, Home or End moves to. Up and down go by where the keys are drawn. */
export function keyAfter(
  pressed: string,
  keys: HTMLElement[],
  from: HTMLElement,
  isRtl: boolean,
): HTMLElement | undefined {
  const at = keys.indexOf(from);
  const step = (by: number): HTMLElement | undefined => keys[(at + by + keys.length) % keys.length];
  if (pressed === 'Home') return keys[0];
  if (pressed === 'End') return keys[keys.length - 1];
  if (pressed === 'ArrowRight') return step(isRtl ? -1 : 1);
  if (pressed === 'ArrowLeft') return step(isRtl ? 1 : -1);
  if (pressed !== 'ArrowDown' && pressed !== 'ArrowUp') return undefined;

  const sign = pressed === 'ArrowDown' ? 1 : -1;
  const here = from.getBoundingClientRect();
  let nearest = from;
  let least = Infinity;
  for (const key of keys) {
    const there = key.getBoundingClientRect();
    const rows = Math.round((sign * (there.top - here.top)) / here.height);
    const distance = rows * 1e4 + Math.abs(there.left - here.left);
    // A key may lie midway between two. The first wins, and not whichever a fraction of a pixel favours.
    if (rows > 0 && distance < least - 1) [nearest, least] = [key, distance];
  }
  return nearest;
}
