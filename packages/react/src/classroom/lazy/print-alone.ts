const ALONE = 'le-class-alone';

let tidyUp: (() => void) | undefined;

/**
 * Prints a copy of `content` and nothing else of the host's page, which may hold other children's names. The copy stays
 * until printing ends, since some browsers return from `print` before they have drawn it.
 */
export function printAlone(content: HTMLElement): void {
  tidyUp?.();
  const { body } = document;
  const paper = document.createElement('div');
  paper.className = 'learn-em le-class le-class-paper';
  paper.append(...[...content.children].map((child) => child.cloneNode(true)));
  body.append(paper);
  body.classList.add(ALONE);
  tidyUp = () => {
    paper.remove();
    body.classList.remove(ALONE);
  };
  window.addEventListener('afterprint', tidyUp, { once: true });
  window.print();
}
