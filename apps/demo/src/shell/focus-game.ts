/** Hands focus back to the game after a choice beside it, so that the next key plays and does not choose again. */
export function focusGame(): void {
  const game = document.querySelector<HTMLElement>('[data-game]');
  const control = game?.querySelector<HTMLElement>(
    'input:not([disabled], [readonly]), [data-part=next], [data-part=cover]',
  );
  (control ?? game)?.focus({ preventScroll: true });
}
