import { LearnEmError, type Activity, type Lesson } from '@learn-em/core';
import { useState, type ReactElement } from 'react';
import { download } from '../../files/download';
import { COULD_NOT_LOAD } from '../draft/reading';
import { isTestStep } from '../lesson/steps';
import { Status } from '../Status';
import { fileName } from './list-file';
import { classPage } from './reach';
import { Way } from './Way';

type Kind = 'offline' | '1.2' | '2004';

type Props = { given: Activity | Lesson; hasTiers: boolean; isFirst: boolean };

/** The two files that hold the whole game or lesson, and so need no address. */
export function FileWays({ given, hasTiers, isFirst }: Props): ReactElement {
  const [status, setStatus] = useState({ isOffline: true, text: '' });

  async function save(kind: Kind): Promise<void> {
    const say = (text: string): void => setStatus({ isOffline: kind === 'offline', text });
    const isLesson = 'steps' in given;
    const name = fileName(
      given.list,
      `-${isLesson ? 'lesson' : given.game}${kind === 'offline' ? '.html' : `-scorm-${kind}.zip`}`,
      { hasTiers, isTest: !isLesson && isTestStep(given) },
    );
    say('Making the file…');
    try {
      const { buildOfflinePage, buildScormZip } = await import('./packages');
      if (kind === 'offline')
        download(name, await buildOfflinePage(given, { handInUrl: classPage() }), 'text/html');
      else download(name, await buildScormZip(given, { version: kind }), 'application/zip');
      say(`Look for ${name} in your downloads.`);
    } catch (error) {
      say(error instanceof LearnEmError ? error.message : COULD_NOT_LOAD);
    }
  }

  return (
    <>
      <Way
        title="Offline file"
        about="One file for a USB stick or a shared drive. It plays in a browser, with no internet."
      >
        <button type="button" className={isFirst ? 'pill primary' : 'pill'} onClick={() => save('offline')}>
          Download offline file
        </button>
        <Status text={status.isOffline ? status.text : ''} />
      </Way>
      <Way
        title="SCORM zip"
        about="For Moodle or Schoology. Scores go to the gradebook. If unsure, take 1.2."
      >
        {(['1.2', '2004'] as const).map((version) => (
          <button key={version} type="button" className="pill" onClick={() => save(version)}>
            {`Download SCORM ${version}`}
          </button>
        ))}
        <Status text={status.isOffline ? '' : status.text} />
      </Way>
    </>
  );
}
