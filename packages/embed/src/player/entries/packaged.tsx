// The player inside a SCORM zip or an offline file. It fetches nothing, so it holds every game and language.
import { LESSON_KIND, readCode, readLessonCode } from '@learn-em/core/internal';
import { VIEWS } from '@learn-em/react/internal';
import { EVERY_LOCALE } from '../../generated/locales';
import { PACKAGED_CSS } from '../../generated/styles';
import { GradedActivity } from '../../scorm/GradedActivity';
import { GradedLesson } from '../../scorm/GradedLesson';
import { KeptPage } from '../KeptPage';
import { pageMain } from '../main';
import { openLesson } from '../open-lesson';
import { openPage } from '../open-page';
import { addStyles } from '../styles';

const { activity: code = '', scorm, handInUrl } = pageMain().dataset;
const version = scorm === '1.2' || scorm === '2004' ? scorm : undefined;

addStyles(document, PACKAGED_CSS);
if (code.split('-')[1] === LESSON_KIND) {
  openLesson(readLessonCode(code), {
    views: VIEWS,
    locales: EVERY_LOCALE,
    handInUrl,
    Player: version && ((props) => <GradedLesson {...props} version={version} />),
  });
} else {
  openPage({
    decoded: readCode(code),
    viewOf: (game) => VIEWS[game],
    locales: EVERY_LOCALE,
    handInUrl,
    Player: version ? (props) => <GradedActivity {...props} version={version} /> : KeptPage,
  });
}
