/** Browsers that print in the background take a moment to say so. */
const PATIENCE_MS = 1500;

/**
 * Prints `text` alone, whatever page the game is in, and leaves that page as it was. A sandboxed frame ignores
 * `print()` without a word, so `onRefused` is called if printing does not begin.
 */
export function printText(
  text: string,
  language: { lang: string; dir: string },
  onRefused: () => void,
): void {
  const timer = setTimeout(() => {
    removeEventListener('beforeprint', swapPage);
    onRefused();
  }, PATIENCE_MS);

  function swapPage(): void {
    clearTimeout(timer);
    const { body } = document;
    const { style } = body;
    const display = [style.getPropertyValue('display'), style.getPropertyPriority('display')] as const;
    const position = [scrollX, scrollY] as const;
    const sheet = Object.assign(document.createElement('div'), language);
    sheet.textContent = text;
    sheet.style.cssText = 'font:14pt/1.6 Andika,sans-serif;color:#000;white-space:pre-wrap';
    style.setProperty('display', 'none', 'important');
    body.after(sheet);
    const restorePage = (): void => {
      sheet.remove();
      style.setProperty('display', ...display);
      if (!style.length) body.removeAttribute('style');
      scrollTo(...position);
    };
    addEventListener('afterprint', restorePage, { once: true });
  }

  addEventListener('beforeprint', swapPage, { once: true });
  window.print();
}
