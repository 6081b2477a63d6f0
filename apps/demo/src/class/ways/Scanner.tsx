import { readHandIns } from '@learn-em/core/classroom';
import { useEffect, useEffectEvent, useRef, useState, type ReactElement } from 'react';
import { counted } from '../../teacher/counted';
import type { OpenClass } from '../open-class';
import { watchCamera } from './camera';
import { takeIn } from './take-in';

type Seen = { isHandIn: boolean; text: string };

/** A code that was seen this lately is still being held up, perhaps beside another. */
const HELD_MS = 2000;

export function Scanner({ save }: Pick<OpenClass, 'save'>): ReactElement {
  const video = useRef<HTMLVideoElement>(null);
  const outcomes = useRef(new Map<string, Seen>());
  const [attempt, setAttempt] = useState(0);
  const [fault, setFault] = useState('');
  const [latest, setLatest] = useState<Seen>({ isHandIn: false, text: 'Starting the camera…' });
  const [names, setNames] = useState<string[]>([]);

  async function outcomeOf(text: string): Promise<Seen> {
    const read = await readHandIns(text);
    const name = read.handIns[0]?.name;
    if (!name)
      return { isHandIn: false, text: read.problems[0]?.message ?? 'This QR code is not a hand-in.' };
    const { added, isStored } = await takeIn(read, save);
    setNames((before) => [name, ...before]);
    const note = added > 0 ? '' : ' (here already)';
    return { isHandIn: true, text: `${name}${isStored ? note : ' (not stored yet)'}` };
  }

  // A code that stays in view gives the same outcome, so nothing is added or announced again.
  const onText = useEffectEvent(async (text: string) => {
    const outcome = outcomes.current.get(text) ?? (await outcomeOf(text));
    outcomes.current.set(text, outcome);
    return outcome;
  });

  useEffect(() => {
    if (!video.current) return;
    const control = new AbortController();
    const { signal } = control;
    const lastSeen = new Map<string, number>();
    void watchCamera({
      video: video.current,
      signal,
      onReady: () => setLatest({ isHandIn: false, text: 'Hold a child’s code up to the camera.' }),
      async onText(text) {
        const isHeld = performance.now() - (lastSeen.get(text) ?? -Infinity) < HELD_MS;
        if (!isHeld) setLatest(await onText(text));
        lastSeen.set(text, performance.now());
      },
    }).then((why) => signal.aborted || setFault(why));
    return () => control.abort();
  }, [attempt]);

  function retry(): void {
    setFault('');
    setAttempt(attempt + 1);
  }

  return (
    <div className="class-scanner">
      <video ref={video} hidden={!!fault} autoPlay muted playsInline aria-label="What the camera sees" />
      <div className="class-stack">
        {fault && (
          <div className="maker-problem maker-row">
            <span role="alert" className="maker-full">
              {fault}
            </span>
            <button type="button" className="pill" onClick={retry}>
              Try again
            </button>
          </div>
        )}
        <p
          role="status"
          data-part="scanned"
          data-state={latest.isHandIn ? 'added' : 'waiting'}
          hidden={!!fault}
        >
          <span key={`${names.length} ${latest.text}`}>
            {latest.isHandIn ? `✓ ${latest.text}` : latest.text}
          </span>
        </p>
        {names.length > 0 && (
          <ul className="class-chips" aria-label={`${counted(names.length, 'code')} scanned`} translate="no">
            {names.map((name, at) => (
              <li key={names.length - at}>
                ✓ <bdi>{name}</bdi>
              </li>
            ))}
          </ul>
        )}
        <small>No picture is kept, or leaves this page.</small>
      </div>
    </div>
  );
}
