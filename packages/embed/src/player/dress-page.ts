/** Gives the page the player's colours and, if it is not in a frame, a size that follows the window's. */
export function dressPage(): void {
  document.body.className = 'learn-em';
  document.body.toggleAttribute('data-top', window.parent === window);
}
