import { useState, type ReactElement } from 'react';
import type { Problem } from '@learn-em/core';
import { ActivityProblem, PupilRow, PupilScope, usePupil, type Locales } from '@learn-em/react/internal';
import { bestLanguage } from './browser-language';
import { lastOwner } from './last-child';
import { PageLook } from './PageLook';

/** Why a link cannot be opened. Its own language cannot be read either, so this is in hers or the browser's. */
export function ProblemPage({ problem, locales }: { problem: Problem; locales: Locales }): ReactElement {
  const [owner] = useState(lastOwner);
  const teachers = { options: { interfaceLanguage: bestLanguage() } };
  const pupil = usePupil({ ...owner, teachers, readsAloud: true, locales });
  return (
    <PupilScope pupil={pupil}>
      <PageLook />
      {pupil.isReady && (
        <>
          <PupilRow pupil={pupil} />
          <ActivityProblem problem={problem} />
        </>
      )}
    </PupilScope>
  );
}
