export type { Activity, Lesson } from '@learn-em/core';
export type { ScormVersion } from '../scorm/lms';
export { buildOfflinePage, type OfflineOptions } from './offline-page';
export { buildScormZip, type ScormOptions } from './scorm-zip';
export { iframeCode, playerLink, scriptSnippet } from './snippets';
