import { useImperativeHandle, useRef, useState, type ReactElement, type Ref } from 'react';
import type { WordList } from '@learn-em/core';
import type { RunMessages } from '../activity/messages';
import { nameMisses } from '../activity/name-misses';
import { PlayOn, playOnGuide } from '../activity/PlayOn';
import { Summary } from '../activity/Summary';
import { usePass } from '../activity/usePass';
import { GameFrame } from '../frame/GameFrame';
import { useKeptFocus } from '../frame/useKeptFocus';
import type { GameMessages } from '../messages/messages';
import type { BoardGame } from './board-game';
import { Character } from './Character';
import { passFocusToBoard } from './pass-focus';
import type { SoloProps } from './SoloGame';

type SoloRunProps<Messages extends GameMessages, Options> = {
  game: BoardGame<Messages, Options>;
  host: Omit<SoloProps<Messages>, 'words'> & Options;
  list: WordList;
  messages: Messages;
  rootRef: Ref<HTMLDivElement>;
};

/** One run of a board, to its summary. Mount it afresh for other words. */
export function SoloRun<Messages extends GameMessages, Options>({
  game,
  host,
  rootRef,
  ...props
}: SoloRunProps<Messages, Options>): ReactElement {
  const root = useRef<HTMLDivElement>(null);
  useImperativeHandle(rootRef, () => root.current as HTMLDivElement, []);
  const [traits] = useState(game.define);
  const { run, mount, play, place, list, entry } = usePass(traits, props.list, host);
  useKeptFocus(root, !entry, entry ? '[data-part=word]' : '[data-part=outcome]');

  // Every board's default messages hold the summary's.
  const messages = nameMisses(props.messages as Messages & RunMessages, props.list);
  const isLast = place.ended >= place.words.length;
  const next = isLast ? messages.activityFinish : messages.next;
  const word = entry && { list, entry, saved: run.game?.data };
  const title = props.list.title?.trim() || game.label(messages);

  function ending(): ReactElement | undefined {
    if (run.words.length === 0)
      return game.NoWords && <game.NoWords figure={host.figure} messages={messages} />;
    const done = { petals: run.words.length, maxPetals: run.words.length, mood: 'pleased' } as const;
    return (
      <Summary
        report={{ ...run, title, messages, earlier: [] }}
        hidesWords={false}
        guide={playOnGuide(run, messages)}
        figure={(flower) => (
          <Character {...done} figure={host.figure} status="won">
            {flower}
          </Character>
        )}
        actions={<PlayOn {...{ run, play, messages }} />}
      >
        {game.Review && <game.Review {...host} results={run.results} messages={messages} />}
      </Summary>
    );
  }

  return (
    <GameFrame
      ref={root}
      host={host}
      game={game.name}
      status={word ? game.status(word) : 'ready'}
      label={game.label(messages)}
      lang={messages.language}
      onFocus={passFocusToBoard}
    >
      {word ? (
        <game.Board
          {...host}
          {...word}
          key={mount}
          messages={{ ...messages, next }}
          onSave={(data) => play({ kind: 'save', data })}
          onRoundEnd={(result) => play({ kind: 'result', result })}
          onNext={() => play({ kind: 'move-on' })}
        />
      ) : (
        ending()
      )}
    </GameFrame>
  );
}
