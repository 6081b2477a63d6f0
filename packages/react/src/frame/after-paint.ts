/** A page that is hidden or closing draws no more frames. */
const LAST_CHANCES = ['visibilitychange', 'pagehide'];

/** Does `work` once, after the next frame or as the page goes. The function that it returns does it sooner. */
export function afterPaint(work: () => void): () => void {
  let isDone = false;
  function finish(): void {
    if (isDone) return;
    isDone = true;
    for (const name of LAST_CHANCES) removeEventListener(name, finish, true);
    work();
  }
  for (const name of LAST_CHANCES) addEventListener(name, finish, true);
  requestAnimationFrame(() => setTimeout(finish));
  return finish;
}
