// Fetched when the settings or the languages are first opened.
export { EverySetting } from './EverySetting';
export { Languages } from './Languages';
export type { ChoicesProps } from './panel-text';
