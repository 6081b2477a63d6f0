import { createRoot } from 'react-dom/client';
import type { HandIn } from '@learn-em/core';
import { AnyActivity } from '@learn-em/react/internal';
import { watchLateStyles } from '../folder/late-styles';
import { ELEMENT_CSS } from '../generated/styles';
import { addStyles } from '../player/styles';
import { activityOf, keptIdOf, lessonOf, lookOf } from './attributes';
import { ElementProblem } from './ElementProblem';
import { FetchedLesson } from './FetchedLesson';
import { HAND_IN_URL, LOCALES } from './folder';
import { FreePlay } from './FreePlay';
import { KeptGame } from './KeptGame';
import { WithView } from './WithView';

/** What stops each game that is running. */
const running = /* @__PURE__ */ new WeakMap<HTMLElement, () => void>();

const islands = /* @__PURE__ */ new WeakMap<HTMLElement, HTMLElement>();

/** The styles of the parts that any game on the page has fetched, and how many of them each island has. */
const lateStyles: string[] = [];
const stylesAdded = /* @__PURE__ */ new WeakMap<HTMLElement, number>();
const liveIslands = /* @__PURE__ */ new Set<HTMLElement>();

function catchUpStyles(island: HTMLElement): void {
  for (const css of lateStyles.slice(stylesAdded.get(island)))
    addStyles(island.parentNode as ShadowRoot, css);
  stylesAdded.set(island, lateStyles.length);
}

/** A part's code is fetched once for the page, so its styles go to every game. */
export function shareLateStyles(): void {
  watchLateStyles((css) => {
    if (!lateStyles.includes(css)) lateStyles.push(css);
    liveIslands.forEach(catchUpStyles);
  });
}

/** Each game has a shadow root of its own, which keeps the host's styles out and its ids apart. */
function islandOf(host: HTMLElement): HTMLElement {
  let island = islands.get(host);
  if (!island) {
    const shadow = host.attachShadow({ mode: 'open' });
    addStyles(shadow, ELEMENT_CSS);
    island = shadow.appendChild(document.createElement('div'));
    island.className = 'le-island';
    islands.set(host, island);
  }
  return island;
}

/** Starts the game that `host`'s attributes ask for, and follows them. It does nothing if one is running. */
export function mount(host: HTMLElement): void {
  if (running.has(host)) return;
  const island = islandOf(host);
  liveIslands.add(island);
  catchUpStyles(island);
  const root = createRoot(island);
  const tell = (name: string) => (detail: unknown) =>
    void host.dispatchEvent(new CustomEvent(`learn-em:${name}`, { detail, bubbles: true, composed: true }));

  function draw(): void {
    const shadow = island.parentNode as ShadowRoot;
    const props = { autoFocus: host.hasAttribute('autofocus'), onRoundEnd: tell('round-end') };
    const handing = {
      handInUrl: HAND_IN_URL,
      onHandIn: (handIn: HandIn, code: string) => tell('hand-in')({ handIn, code }),
    };
    const look = lookOf(host);
    const code = lessonOf(host);
    if (code !== undefined) {
      const onComplete = (): void => tell('lesson-complete')(undefined);
      return root.render(<FetchedLesson {...props} {...handing} {...{ code, look, shadow, onComplete }} />);
    }
    const asked = activityOf(host);
    if (!asked.ok) return root.render(<ElementProblem problem={asked.error} look={look} />);
    if (!asked.activity)
      return root.render(<FreePlay {...props} look={look} game={asked.game} options={asked.options} />);
    const played = {
      ...props,
      ...handing,
      activity: asked.activity,
      settings: look.settings,
      onComplete: tell('complete'),
    };
    const keptId = keptIdOf(host);
    root.render(
      <WithView key={asked.activity.game} activity={asked.activity} look={look} shadow={shadow}>
        {(View) =>
          keptId ? (
            <KeptGame {...played} key={keptId} activityId={keptId} View={View} />
          ) : (
            <AnyActivity {...played} pupilBar={look.hasBar} locales={LOCALES} viewOf={() => View} />
          )
        }
      </WithView>,
    );
  }

  // Changes made together arrive together, so no game starts on half of them.
  const observer = new MutationObserver(draw);
  observer.observe(host, { attributes: true });
  running.set(host, () => {
    observer.disconnect();
    liveIslands.delete(island);
    root.unmount();
  });
  draw();
}

/** Stops the game in `host` unless it is back in the page at once, as one that is only moved will be. */
export function unmountIfGone(host: HTMLElement): void {
  queueMicrotask(() => {
    if (host.isConnected) return;
    running.get(host)?.();
    running.delete(host);
  });
}
