import { forwardRef } from 'react';
import type { Problem } from '@learn-em/core';
import { InsideRoot } from '../frame/InsideRoot';
import { ProblemNotice } from '../frame/ProblemNotice';
import type { CommonProps } from '../frame/props';
import { useRoot } from '../frame/useRoot';
import { languageAttributes } from '../messages/direction';
import { GAME_DEFAULTS, type GameMessages } from '../messages/messages';
import { useMessages } from '../messages/useMessages';

type ActivityProblemProps = CommonProps<GameMessages> & { problem: Problem };

/** Stands in for an activity that cannot be opened. */
export const ActivityProblem = /* @__PURE__ */ forwardRef<HTMLDivElement, ActivityProblemProps>(
  function ActivityProblem({ problem, ...props }, ref) {
    const messages = useMessages<GameMessages>(GAME_DEFAULTS, props.messages);
    const text = messages.problem(problem);
    // A problem that her language has no words for comes in English, and needs an English voice.
    const language = text === problem.message ? 'en' : messages.language;
    const root = useRoot(props, { className: 'le-game', ...languageAttributes(language) });
    return (
      <div ref={ref} {...root}>
        <InsideRoot settings={props.settings}>
          <ProblemNotice messages={{ ...messages, language }}>{text}</ProblemNotice>
        </InsideRoot>
      </div>
    );
  },
);
