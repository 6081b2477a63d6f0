import { useReducer, type ReactElement } from 'react';
import type { Activity } from '@learn-em/core';
import { ActivityRunner, Text, type ActivityGame } from '@learn-em/react/internal';
import type { Extras } from './extras';
import { pageMessages } from './messages';
import type { Seat } from './seat';

type PlayerPageProps = { activity: Activity; Game: ActivityGame; seat: Seat; spanish?: Extras['spanish'] };

/** The activity, and under it a notice if its results are going nowhere. */
export function PlayerPage({ activity, Game, seat, spanish }: PlayerPageProps): ReactElement {
  const { keeper } = seat;
  const notice = keeper.notice();
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const thenCheck =
    <T,>(keep?: (value: T) => void) =>
    (value: T): void => {
      keep?.(value);
      if (keeper.notice() !== notice) redraw();
    };

  return (
    <>
      <ActivityRunner
        key={seat.turn}
        Game={Game}
        activity={activity}
        messages={spanish}
        // A frame leaves focus with its host, and a new turn leaves it with the learners' bar.
        autoFocus={window.parent === window && seat.turn === 0}
        progress={seat.progress}
        onRoundEnd={seat.record}
        defaultResults={keeper.defaultResults}
        saved={keeper.saved}
        onSave={thenCheck(keeper.onSave)}
        onResultsChange={thenCheck(keeper.onResultsChange)}
        onComplete={thenCheck(keeper.onComplete)}
      />
      <div className="le-notice" aria-live="polite" data-part="notice">
        {notice && <Text>{(spanish ?? pageMessages)[notice]}</Text>}
      </div>
    </>
  );
}
