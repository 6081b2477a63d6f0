import { splitFocus, type Lesson, type WordEntry, type WordList } from '@learn-em/core';
import { homeOptions, isLocked, pathOf, type PathStep } from '@learn-em/core/internal';
import {
  activityMessages,
  comingDay,
  examplesOf,
  lessonMessages,
  splitAtHyphens,
  today,
} from '@learn-em/react/internal';
import { find, looksUsual, type Filler } from './opening';

function element(tag: string, textContent: string, className = ''): HTMLElement {
  return Object.assign(document.createElement(tag), { textContent, className });
}

const unbroken = (text: string): (string | Node)[] =>
  splitAtHyphens(text).map((piece, at) => (at % 2 === 0 ? piece : element('span', piece, 'le-unbroken')));

function example(model: HTMLElement, entry: WordEntry): HTMLElement {
  const copy = model.cloneNode() as HTMLElement;
  const picture = element('span', `${entry.emoji} `);
  picture.setAttribute('aria-hidden', 'true');
  const parts = splitFocus(entry)?.map(({ text, isFocus }) => (isFocus ? element('mark', text) : text));
  copy.append(...(entry.emoji ? [picture] : []), ...(parts ?? [entry.word]));
  return copy;
}

function fillRule(card: HTMLElement, list: WordList): void {
  const [title, rule, examples] = [find(card, 'h2'), find(card, 'p'), find(card, '.le-examples')];
  const model = find(examples, '[data-part=example]');
  title.replaceChildren(...unbroken(list.title?.trim() || activityMessages.activityTitle));
  rule.replaceChildren(...unbroken(list.rule || lessonMessages.lessonWords));
  examples.replaceChildren(...examplesOf(list).map((entry) => example(model, entry)));
  for (const one of [list.title && title, list.rule && rule, examples]) if (one) one.lang = list.language;
}

/** The sample's path has every game, with its first flagged as next and its test locked. */
function fillPath(screen: ParentNode, lesson: Lesson, path: PathStep[]): void {
  const stones = find(screen, '.le-path');
  const [item, flag] = [find(stones, 'li'), find(stones, '.le-stone-flag')];
  find(stones, '[aria-current]').removeAttribute('aria-current');
  flag.remove();

  function stone(step: PathStep): HTMLElement {
    const button = find(stones, `[data-step=${step.activity.game}]`).cloneNode(true) as HTMLElement;
    button.dataset.part = step.isExtra ? 'extra' : 'step';
    if (isLocked({ rounds: [] }, step, lesson, today())) {
      const day = comingDay(lesson.testFrom ?? '', today(), 'en');
      find(button, '.le-unseen').textContent = lessonMessages.lessonOpensOn(day);
      find(button, '.le-stone-flag > *').textContent = day;
    } else {
      button.dataset.state = 'todo';
      button.removeAttribute('aria-disabled');
      button.querySelectorAll('.le-stone-mark, .le-unseen, .le-stone-flag').forEach((one) => one.remove());
    }
    return button;
  }

  find(screen, '.le-home-more').prepend(...path.filter(({ isExtra }) => isExtra).map(stone));
  const steps = path.filter(({ isExtra }) => !isExtra).map(stone);
  const next = steps.find(({ dataset }) => dataset.state === 'todo');
  next?.setAttribute('aria-current', 'step');
  next?.append(flag);
  stones.replaceChildren(...steps.map((button) => item.cloneNode().appendChild(button).parentNode as Node));
}

/** For a lesson that looks as the sample does, and has each game at most once. */
export function lessonFiller(lesson: Lesson): Filler | undefined {
  const { theme = 'garden', interfaceLanguage = 'en' } = homeOptions(lesson);
  const isUsual = theme === 'garden' && interfaceLanguage === 'en';
  const path = pathOf(lesson);
  const repeats = path.some(({ id, activity }) => id !== activity.game);
  if (!isUsual || repeats || !looksUsual(lesson.settings, 'fewerKeys', 'letterOrder')) return;
  return {
    root: '[data-part=lesson]',
    settings: lesson.settings,
    fill(screen) {
      fillRule(find(screen, '[data-part=rule]'), lesson.list);
      fillPath(screen, lesson, path);
      const seeds = [...screen.querySelectorAll('[data-part=plant]')];
      for (const spare of seeds.slice(lesson.list.words.length)) spare.remove();
    },
  };
}
