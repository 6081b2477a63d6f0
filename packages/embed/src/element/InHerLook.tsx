import { useState, type ReactElement, type ReactNode } from 'react';
import type { Activity, GameOptions } from '@learn-em/core';
import {
  languageAttributes,
  PupilRow,
  PupilScope,
  useMessages,
  usePupil,
  useRoot,
  type Pupil,
} from '@learn-em/react/internal';
import { lastOwner } from '../player/last-child';
import type { Look } from './attributes';
import { LOCALES } from './folder';

const NO_DEFAULTS: object[] = [];

/** The root round a game and whatever is above it. */
export function ElementFrame({ children }: { children: ReactNode }): ReactElement {
  const { language } = useMessages<{ language?: string }>(NO_DEFAULTS, undefined);
  return <div {...useRoot({}, { className: 'le-kept', ...languageAttributes(language) })}>{children}</div>;
}

type InHerLookProps = {
  look: Look;
  teachers: { options?: GameOptions; settings?: Activity['settings'] };
  children: (pupil: Pupil) => ReactElement;
};

/** Her settings, language and buttons, for a screen of the element that has no learners' bar. */
export function InHerLook({ look, teachers, children }: InHerLookProps): ReactElement {
  const { settings, hasBar, isKept } = look;
  const [owner] = useState(() => (isKept ? lastOwner() : {}));
  const pupil = usePupil({ ...owner, teachers, host: { settings }, readsAloud: hasBar, locales: LOCALES });
  return (
    <PupilScope pupil={pupil}>
      {hasBar ? (
        <ElementFrame>
          <PupilRow pupil={pupil} />
          {children(pupil)}
        </ElementFrame>
      ) : (
        children(pupil)
      )}
    </PupilScope>
  );
}
