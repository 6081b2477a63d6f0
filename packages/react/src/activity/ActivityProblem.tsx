import { forwardRef } from 'react';
import type { Problem } from '@learn-em/core';
import { ProblemNotice } from '../frame/ProblemNotice';
import { classes, type CommonProps } from '../frame/props';
import { languageAttributes } from '../messages/direction';
import type { GameMessages } from '../messages/messages';

type ActivityProblemProps = CommonProps<GameMessages> & { problem: Problem };

/** Stands in for an activity that cannot be opened. */
export const ActivityProblem = /* @__PURE__ */ forwardRef<HTMLDivElement, ActivityProblemProps>(
  function ActivityProblem({ problem, theme, messages, className, style }, ref) {
    return (
      <div
        ref={ref}
        className={classes('learn-em le-game', className)}
        style={style}
        {...languageAttributes(messages?.language)}
        data-theme={theme}
      >
        <ProblemNotice>{messages?.problem?.(problem) ?? problem.message}</ProblemNotice>
      </div>
    );
  },
);
