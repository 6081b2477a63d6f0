import type { ArcadeEvent, ArcadeText } from './arcade-game';
import type { ArcadeMessages } from './messages';
import type { Play } from './useArcade';

function tell(event: ArcadeEvent, text: ArcadeText, messages: ArcadeMessages): string {
  if (event.kind === 'correct') return messages.arcadeCorrect(event.letter);
  if (event.kind === 'wrong') return messages.arcadeWrong(event.letter, event.expected);
  return `${text.score}.`;
}

/** What the game has to say. It is shown on the board at rest, and only announced during play. */
export function news(
  { status, events, result, stopped }: Play<unknown>,
  text: ArcadeText,
  messages: ArcadeMessages,
  shownWord: string | undefined,
  stepMode: boolean | undefined,
): string {
  const parts =
    status === 'playing'
      ? [events[0] && tell(events[0], text, messages), stepMode && text.positions()]
      : [
          status === 'lost' && text.lost,
          result
            ? (result.correct ? messages.arcadeSpelled : messages.arcadeMissed)(result.word)
            : (stopped || status === 'lost') && `${text.score}.`,
          shownWord && messages.arcadeLook(shownWord),
          status === 'ready' ? text.goal : status === 'paused' && messages.arcadePaused,
        ];
  return parts.filter(Boolean).join(' ');
}
