import { useState, type ReactElement } from 'react';
import type { Lesson, WordStanding } from '@learn-em/core';
import type { PathStep, StepStanding } from '@learn-em/core/internal';
import { Icon } from '../../frame/Icon';
import { LiveRegion } from '../../frame/LiveRegion';
import { classes } from '../../frame/props';
import { Text } from '../../frame/Text';
import { Plant } from '../../games/practice/Plant';
import { Scene } from '../../garden/Scene';
import type { HomeMessages } from '../messages';
import { comingDay, formatDay } from './day-name';
import { Rule } from './Rule';
import { StepButton } from './StepButton';
import { Sun } from './StepPicture';

type LessonHomeProps = {
  lesson: Lesson;
  standings: readonly StepStanding[];
  isComplete: boolean;
  /** She has left a test part of the way through. */
  isInTest: boolean;
  /** The days on which she has played, and today, which is empty until the browser has said. */
  days: readonly string[];
  day: string;
  plants: readonly WordStanding[];
  messages: HomeMessages;
  onStep: (step: PathStep) => void;
  onGarden: () => void;
  onHandIn?: () => void;
};

const ENVELOPE = 'M3 6h18v13H3zM3 7l9 7 9-7';

const SUNS_SHOWN = 7;
const PLANTS_SHOWN = 5;

/** Where a child starts each day: the rule, her path, her days and her garden. */
export function LessonHome({
  lesson,
  standings,
  days,
  day,
  messages,
  ...props
}: LessonHomeProps): ReactElement {
  const [knocks, setKnocks] = useState(0);
  const opensOn = lesson.testFrom && day ? comingDay(lesson.testFrom, day, messages.language) : '';
  const isWaiting = standings.some(({ state }) => state === 'locked');
  const tallest = [...props.plants].sort((a, b) => b.growth - a.growth).slice(0, PLANTS_SHOWN);
  const button = (standing: StepStanding): ReactElement => (
    <StepButton
      key={standing.step.id}
      {...{ standing, opensOn, messages }}
      onPress={() => (standing.state === 'locked' ? setKnocks(knocks + 1) : props.onStep(standing.step))}
    />
  );

  return (
    <div
      className="le-game le-home"
      role="group"
      tabIndex={-1}
      aria-label={messages.lessonHome}
      data-part="lesson"
    >
      <Scene>
        {props.isInTest ? (
          <p className="le-card le-lesson-rule" data-part="rule">
            {messages.lessonInTest}
          </p>
        ) : (
          <Rule list={lesson.list} messages={messages} />
        )}
        <ol className="le-path" aria-label={messages.lessonPath}>
          {standings.map((one) => !one.step.isExtra && <li key={one.step.id}>{button(one)}</li>)}
        </ol>
        <LiveRegion id={knocks} className="le-home-news">
          {props.isComplete
            ? messages.lessonAllDone
            : isWaiting && knocks > 0 && messages.lessonOpensOn(opensOn)}
        </LiveRegion>
      </Scene>
      <div className="le-soil le-row" data-part="soil">
        <button type="button" className="le-home-garden" data-part="garden" onClick={() => props.onGarden()}>
          <span aria-hidden="true">
            {tallest.map(({ word, growth }) => (
              <Plant key={word} word={word} growth={growth} label={messages.plant(growth)} />
            ))}
          </span>
          <Text>{messages.lessonGarden}</Text>
        </button>
        <div className="le-card le-home-days" data-part="days">
          <ul className="le-row" aria-hidden={days.length === 0 || undefined}>
            {days.length === 0 && (
              <li className="le-no-sun">
                <Sun />
              </li>
            )}
            {days.slice(-SUNS_SHOWN).map((one) => (
              <li key={one} data-part="day">
                <Sun />
                <time dateTime={one}>{formatDay(one, messages.language, { weekday: 'short' })}</time>
              </li>
            ))}
          </ul>
          <Text>{messages.lessonDays(days.length)}</Text>
        </div>
        <div className="le-row le-home-more">
          {standings.filter(({ step }) => step.isExtra).map(button)}
          {props.onHandIn && (
            <button
              type="button"
              className={classes('le-button', props.isComplete && 'le-primary')}
              data-part="hand-in"
              onClick={() => props.onHandIn?.()}
            >
              <Icon path={ENVELOPE} />
              <Text>{messages.handIn}</Text>
            </button>
          )}
        </div>
      </div>
    </div>
  );
}
