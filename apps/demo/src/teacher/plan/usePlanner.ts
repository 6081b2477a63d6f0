import { browserStore } from '@learn-em/react';
import { useEffect, useState } from 'react';
import { counted } from '../counted';
import { countRedated } from './calendar';
import type { Edited } from './edits';
import type { Plan, SavedPlans } from './plan';
import { loadPlans, NOT_SAVED, savePlans } from './store';
import { redateLists } from './tied-lists';

export type News = { text: string; isProblem?: boolean; isChange?: boolean };

export type Planner = {
  /** Nothing if the stored plan cannot be read. */
  saved: SavedPlans | undefined;
  news: News | undefined;
  say: (news: News | undefined) => void;
  /** Changes the plan as it is stored now, which another tab may have changed. False if it was refused. */
  change: (edit: (plan: Plan) => Edited, done: string) => boolean;
  changeAll: (edit: (saved: SavedPlans) => SavedPlans | string, done: string) => boolean;
  undo: (() => void) | undefined;
};

type Step = { before: SavedPlans; after: string };

function redatedNote(before: Plan, after: Plan): string {
  const count = countRedated(before, after);
  if (count === 0) return '';
  return ` ${counted(count, 'week has', 'weeks have')} a new test day, and so new links. Give out again any that you gave out: children keep their work.`;
}

export function usePlanner(): Planner {
  const [saved, setSaved] = useState(loadPlans);
  const [news, setNews] = useState<News>();
  const [steps, setSteps] = useState<Step[]>([]);
  useEffect(() => browserStore.watch(() => setSaved(loadPlans())), []);

  function say(next: News | undefined): void {
    setSaved(loadPlans());
    setNews(next);
  }

  function store(edit: (saved: SavedPlans) => SavedPlans | string, done: string): Step | undefined {
    const before = loadPlans();
    const after = before ? edit(before) : NOT_SAVED;
    if (!before || typeof after === 'string' || !savePlans(after)) {
      say({ text: typeof after === 'string' ? after : NOT_SAVED, isProblem: true, isChange: true });
      return undefined;
    }
    redateLists(before.plan, after.plan);
    say({ text: done + redatedNote(before.plan, after.plan), isChange: true });
    return { before, after: JSON.stringify(loadPlans()) };
  }

  const changeAll: Planner['changeAll'] = (edit, done) => {
    const step = store(edit, done);
    if (step) setSteps((earlier) => [...earlier, step]);
    return !!step;
  };

  const change: Planner['change'] = (edit, done) =>
    changeAll((all) => {
      const plan = edit(all.plan);
      return typeof plan === 'string' ? plan : { ...all, plan };
    }, done);

  function undo({ before, after }: Step): void {
    const elsewhere = 'That cannot be undone, since the plan has been changed in another tab or from a file.';
    if (store((now) => (JSON.stringify(now) === after ? before : elsewhere), 'Undone.'))
      setSteps(steps.slice(0, -1));
  }

  // Beside other news, such as a download, Undo would seem to be about that.
  const last = news?.isChange ? steps[steps.length - 1] : undefined;
  return { saved, news, say, change, changeAll, undo: last && (() => undo(last)) };
}
