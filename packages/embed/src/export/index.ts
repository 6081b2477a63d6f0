export type { Activity, Lesson } from '@learn-em/core';
export type { ScormVersion } from '../scorm/lms';
export { buildOfflinePage } from './offline-page';
export { buildScormZip, type ScormOptions } from './scorm-zip';
export { iframeCode, playerLink, scriptSnippet } from './snippets';
