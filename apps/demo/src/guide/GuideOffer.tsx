import { useState, type ReactElement } from 'react';
import { shelvedLists } from '../teacher/draft/shelf';
import { loadPlans } from '../teacher/plan/store';

/** Shown to a teacher who has neither a list nor a plan. */
export function GuideOffer(): ReactElement | null {
  const [isNew] = useState(() => shelvedLists().length === 0 && !loadPlans()?.plan.weeks.length);
  if (!isNew) return null;
  return (
    <p className="page maker-offer">
      New here? <a href="#/guide">Read the short guide to a week</a>, from your first link to Friday’s
      results.
    </p>
  );
}
