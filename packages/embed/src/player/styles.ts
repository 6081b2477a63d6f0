/** Adds CSS in a way that a strict content security policy allows, where the browser has one (Safari 16.4). */
export function addStyles(root: Document | ShadowRoot, css: string): void {
  try {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  } catch {
    const style = document.createElement('style');
    style.textContent = css;
    (root === document ? document.head : root).append(style);
  }
}
