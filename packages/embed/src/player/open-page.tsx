import { createRoot } from 'react-dom/client';
import type { Activity, GameName } from '@learn-em/core';
import { fingerprint, readCode } from '@learn-em/core/internal';
import { ActivityProblem, type ActivityGame } from '@learn-em/react/internal';
import { loadExtra } from './extras';
import { watchHeight } from './height';
import type { Keeper } from './keeper';
import { PlayerPage } from './PlayerPage';
import { GUEST } from './saved-runs';
import { lastLearnerId, openSeat, type Seat } from './seat';
import { addStyles } from './styles';
import { titleOf } from './title';

/** On a slow network, the first second belongs to the font. */
const LEARNERS_DELAY_MS = 1000;

type PageSetup = {
  code: string;
  css: string;
  gameFor: (name: GameName) => ActivityGame;
  /** Takes the place of this browser's storage. */
  keep?: (activity: Activity, activityId: string) => Keeper;
};

/** Fills the page's `main` with the activity in `code`, or with the reason that it cannot be opened. */
export async function openPage({ code, css, gameFor, keep }: PageSetup): Promise<void> {
  const { body, documentElement } = document;
  const main = document.querySelector('main') as HTMLElement;
  const decoded = readCode(code);
  addStyles(document, css);
  body.className = 'learn-em';
  body.toggleAttribute('data-top', window.parent === window);
  main.textContent = '';
  watchHeight(main);

  const root = createRoot(main.appendChild(document.createElement('div')));
  if (!decoded.ok) return root.render(<ActivityProblem problem={decoded.error} />);

  const { activity } = decoded;
  const { theme, interfaceLanguage } = activity.options ?? {};
  if (theme) body.dataset.theme = theme;
  document.title = titleOf(activity);
  const spanish = interfaceLanguage === 'es' ? await loadExtra('spanish') : undefined;
  if (spanish) documentElement.lang = spanish.language;

  // From the activity and not the code, which mail may have altered.
  const id = fingerprint(JSON.stringify(activity));
  const draw = (seat: Seat): void =>
    root.render(
      <PlayerPage activity={activity} Game={gameFor(activity.game)} seat={seat} spanish={spanish} />,
    );
  if (keep) return draw({ turn: 0, keeper: keep(activity, id) });

  const learnerId = lastLearnerId();
  const [first, follow] = openSeat(learnerId ?? GUEST, id);
  if (!learnerId) return draw(first);

  const bar = document.createElement('div');
  bar.className = 'le-page-learners';
  main.prepend(bar);
  // Practice waits to hear which words the child knows. Its script holds the learners already.
  if (activity.game !== 'practice') {
    draw(first);
    await new Promise((resolve) => setTimeout(resolve, LEARNERS_DELAY_MS));
  }
  (await loadExtra('learners'))?.(bar, { messages: spanish, onChange: (learners) => draw(follow(learners)) });
}
