/** The built page holds its first styles. Where a server's content security policy forbids that, this fetches them. */
export function linkRefusedStyles(): void {
  const style = document.querySelector<HTMLStyleElement>('style[data-href]');
  if (!style || style.sheet) return;
  const { href } = style.dataset;
  style.replaceWith(Object.assign(document.createElement('link'), { rel: 'stylesheet', href }));
}
