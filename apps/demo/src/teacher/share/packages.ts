// These two hold the whole player. This module lets them load on a click, apart from the light exports.
export { buildOfflinePage, buildScormZip } from '@learn-em/embed/export';
