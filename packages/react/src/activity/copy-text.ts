/** Puts text on the clipboard, and says whether it could. Focus ends on `button`. */
export async function copyText(text: string, button: HTMLElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A cross-site frame and a plain http page are refused the clipboard, but may still copy a selection.
    const box = document.createElement('textarea');
    box.className = 'le-unseen';
    box.readOnly = true;
    box.value = text;
    button.after(box);
    box.select();
    const isCopied = !!document.execCommand?.('copy');
    box.remove();
    button.focus({ preventScroll: true });
    return isCopied;
  }
}
