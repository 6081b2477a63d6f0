// Each of these runs in the page, so each stands alone. Each gives the faults that it finds, in words.

/** For a language that is not written in Latin letters: Latin text that is not marked as the list's, or as a name. */
export function englishLeft(listText: string): string[] {
  const ATTRIBUTES = ['aria-label', 'aria-roledescription', 'aria-valuetext', 'title', 'placeholder', 'alt'];
  // Enter is printed on her keyboard, and QR is a name in every language.
  const bare = (text: string) => text.replace(/\u2068.*?\u2069|Learn 'Em|\b(Enter|QR)\b/gs, '');
  const wordsIn = (text: string): string[] =>
    bare(text)
      .toLowerCase()
      .match(/\p{Script=Latin}+/gu) ?? [];
  // A page, or a component that holds controls, says `en` when its own text has fallen back on English.
  const isMarked = (element: Element) =>
    element.closest('bdi, [data-part=language-choice], option[lang]') ??
    element.closest('[lang]')!.matches('[lang|=en]:not(html, body, .learn-em:has(button))');

  const marked = [...document.querySelectorAll('bdi, [lang]')].filter(isMarked);
  const listed = [listText, ...marked.map((element) => element.textContent)].flatMap(wordsIn);
  const tiles = [...document.querySelectorAll('[data-part=tile]')].map((tile) => tile.textContent);
  // Letters and pieces of her word are spelled out to a screen reader, and an attribute can hold no mark.
  const isListed = (word: string) => word.length < 3 || listed.includes(word);

  const names = [document.title];
  const texts: string[] = [];
  for (const element of document.body.querySelectorAll('*:not(script, style, noscript, textarea)')) {
    if (!element.checkVisibility() && !element.matches('svg > title')) continue;
    // A field's language is that of what she types, and its name is still a message.
    if (!isMarked(element) || element.matches('input'))
      names.push(...ATTRIBUTES.map((name) => element.getAttribute(name) ?? ''));
    if (isMarked(element)) continue;
    const own = [...element.childNodes].map((node) => (node instanceof Text ? node.data : '')).join('');
    const least = element.closest('.le-unseen') ? 3 : 1;
    if (wordsIn(own).some((word) => word.length >= least && !tiles.includes(word))) texts.push(own);
  }
  return [...texts, ...names.filter((name) => !wordsIn(name).every(isListed))].map(
    (text) => `English: ${text}`,
  );
}

/** English words, keys and boards that run from right to left. */
export function mirrored(): string[] {
  const ROWS = ['[data-letter]', '[data-part=cell]', '[data-part=tile]', '[data-part=group]'];
  const shown = (selector: string) =>
    [...document.querySelectorAll(selector)].filter(
      (one) => one.checkVisibility() && !one.closest('.le-unseen'),
    );
  const isFlipped = (element: Element | null): boolean => {
    if (!element) return false;
    const { transform, scale } = getComputedStyle(element);
    return /^matrix\(-1,/.test(transform) || scale.startsWith('-') || isFlipped(element.parentElement);
  };
  const hasWords = (element: Element) =>
    [...element.childNodes].some((node) => node instanceof Text && /[a-z]{2}/i.test(node.data));

  const words = shown(':lang(en)').filter(hasWords);
  const backwards = [...words, ...shown('.le-stage, .le-arrows')].filter(
    (element) => getComputedStyle(element).direction === 'rtl' || isFlipped(element),
  );
  for (const row of ROWS.map(shown)) {
    const boxes = row.map((element) => element.getBoundingClientRect());
    const isBack = (box: DOMRect, at: number) =>
      at > 0 && Math.abs(box.top - boxes[at - 1].top) < 4 && box.left < boxes[at - 1].left;
    backwards.push(...row.filter((_, at) => isBack(boxes[at], at)).slice(0, 1));
  }
  return backwards.map((element) => `mirrored: ${element.outerHTML.slice(0, 100)}`);
}

/** Sideways scroll, and text that is cut off by a box, runs out of its control or breaks inside a word. */
export function clipped(): string[] {
  // These leave text out by design: in a full bed, behind a rule's button, and beside a picture.
  const LEFT_OUT =
    '.le-earth, .le-rule[data-open=false], [data-folded=true], .le-learner > .le-button, textarea';
  const isForReader = (element: Element | null): boolean =>
    !!element && (getComputedStyle(element).clipPath === 'inset(50%)' || isForReader(element.parentElement));
  const faults: string[] = [];
  for (const box of [document.documentElement, ...document.querySelectorAll('.le-sheet-body')])
    if (box.scrollWidth > box.clientWidth) faults.push(`scrolls sideways: ${box.className || 'the page'}`);

  const walker = document.createTreeWalker(
    document.querySelector(':modal') ?? document.body,
    NodeFilter.SHOW_TEXT,
  );
  while (walker.nextNode()) {
    const text = walker.currentNode as Text;
    const parent = text.parentElement!;
    const isSeen = parent.checkVisibility({ visibilityProperty: true, opacityProperty: true });
    if (!/[\p{L}\d]/u.test(text.data) || !isSeen || parent.closest(`${LEFT_OUT}, svg`)) continue;
    if (isForReader(parent)) continue;
    const range = new Range();
    for (const { 0: word, index } of text.data.matchAll(/\p{L}+(\.\p{L}+)*/gu)) {
      // A web address may be longer than any line.
      if (word.includes('.')) continue;
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const [first, ...rest] = range.getClientRects();
      if (rest.some(({ top }) => top > first.top + 4)) faults.push(`broken across lines: ${word}`);
    }
    range.selectNode(text);
    const lines = [...range.getClientRects()];
    for (let box: Element | null = parent; box; box = box.parentElement) {
      const { overflowX, overflowY } = getComputedStyle(box);
      // A step's date hangs above its stone.
      const holdsText = box.matches('button:not(.le-stone), a, label, .le-card');
      if (!holdsText && overflowX === 'visible' && box !== document.documentElement) continue;
      const { left, right, top, bottom } = box.getBoundingClientRect();
      const scrollsDown = overflowY === 'auto' || box === document.documentElement;
      // A line's box is as tall as its font, which is more than its letters need.
      const isOut = (line: DOMRect) =>
        Math.max(left - line.left, line.right - right) > 2 ||
        (!scrollsDown && Math.max(top - line.top, line.bottom - bottom) > line.height * 0.3);
      if (lines.some(isOut)) faults.push(`clipped by ${box.className || box.tagName}: ${text.data}`);
      if (scrollsDown) break;
    }
  }
  return faults;
}

/** Controls that lie on one another. Under a sheet or the chooser, the rest of the page is not in use. */
export function overlapping(): string[] {
  const top = document.querySelector('.le-sheet-body, .le-chooser') ?? document.body;
  const controls = [...top.querySelectorAll<HTMLElement>('button, a, input, select, summary')].filter(
    (one) => one.checkVisibility({ visibilityProperty: true }) && !one.closest('.le-unseen'),
  );
  const nameOf = (one: HTMLElement) => one.dataset.part ?? one.ariaLabel ?? one.innerText;
  // A bed's button fills its share of the lawn, and its speech bubble stands on that.
  const isOnBed = (one: Element, other: Element) =>
    one.matches('.le-bed') && one.nextElementSibling === other;
  return controls.flatMap((one, at) =>
    controls.slice(at + 1).flatMap((other) => {
      const [a, b] = [one.getBoundingClientRect(), other.getBoundingClientRect()];
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      return Math.min(across, down) > 2 && !isOnBed(one, other)
        ? `overlap: ${nameOf(one)}, ${nameOf(other)}`
        : [];
    }),
  );
}
