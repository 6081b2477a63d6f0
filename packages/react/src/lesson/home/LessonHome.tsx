import { useState, type ReactElement } from 'react';
import type { Lesson, WordStanding } from '@learn-em/core';
import type { PathStep, StepStanding } from '@learn-em/core/internal';
import { Icon } from '../../frame/Icon';
import { ENVELOPE } from '../../frame/icons';
import { LiveRegion } from '../../frame/LiveRegion';
import { classes } from '../../frame/props';
import { Text } from '../../frame/Text';
import { Plant } from '../../games/practice/Plant';
import { Scene } from '../../garden/Scene';
import { ReadAloud } from '../../speech/ReadAloud';
import { useReadAloud } from '../../speech/useReadAloud';
import type { HomeMessages } from '../messages';
import { comingDay } from './day-name';
import { Days } from './Days';
import { Rule } from './Rule';
import { StepButton } from './StepButton';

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
  /** The learners' bar is above. */
  hasLearners?: boolean;
  messages: HomeMessages;
  onStep: (step: PathStep) => void;
  onGarden: () => void;
  onHandIn?: () => void;
};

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

  const isNew = standings.every(({ state, isBegun }) => state !== 'done' && !isBegun);
  const next = standings.find(({ isNext }) => isNext)?.step.activity.game;
  const inTest = props.isInTest && messages.lessonInTest;
  const title = { text: lesson.list.title ?? '', language: lesson.list.language };
  const wait = isWaiting && messages.lessonOpensOn(opensOn);
  const news = props.isComplete ? messages.lessonAllDone : knocks > 0 && wait;
  const handIn = props.onHandIn ? messages.summaryGuideHandIn : '';
  const way = next && !props.isComplete ? messages.lessonNext(messages.lessonStep(next)) : handIn;
  const tour = [
    !news && wait,
    messages.lessonDays(days.length),
    messages.lessonGuideMore,
    way !== handIn && handIn,
    props.hasLearners && messages.lessonGuideLearners,
  ];
  const { canRead, read } = useReadAloud({ phrases: [way], news: [], messages });

  function knock(): void {
    setKnocks(knocks + 1);
    read([wait]);
  }

  const button = (standing: StepStanding): ReactElement => (
    <StepButton
      key={standing.step.id}
      {...{ standing, opensOn, messages }}
      onPress={() => (standing.state === 'locked' ? knock() : props.onStep(standing.step))}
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
          <Rule list={lesson.list} isNews={isNew} messages={messages} />
        )}
        <ol className="le-path" aria-label={messages.lessonPath}>
          {standings.map((one) => !one.step.isExtra && <li key={one.step.id}>{button(one)}</li>)}
        </ol>
        <div className="le-said le-home-guide">
          <LiveRegion id={knocks} className="le-home-news">
            {news}
          </LiveRegion>
          {canRead && !news && (
            <p className="le-card" data-part="guide">
              <Text>{way}</Text>
            </p>
          )}
          <ReadAloud
            phrases={[inTest || (canRead && title), news, way, ...tour]}
            news={[inTest, props.isComplete && news, way, ...(isNew ? tour : [])]}
            messages={messages}
          />
        </div>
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
        <Days {...{ days, messages }} />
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
