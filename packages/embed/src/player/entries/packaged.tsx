// The player inside a SCORM zip or an offline file. It fetches nothing, so it holds every game and language.
import { LESSON_KIND } from '@learn-em/core/internal';
import { VIEWS } from '@learn-em/react/internal';
import { EVERY_LOCALE } from '../../generated/locales';
import { PACKAGED_CSS } from '../../generated/styles';
import { GradedActivity } from '../../scorm/GradedActivity';
import { GradedLesson } from '../../scorm/GradedLesson';
import { pageMain } from '../fill-page';
import { KeptPage } from '../KeptPage';
import { openLesson } from '../open-lesson';
import { openPage } from '../open-page';

const { activity: code = '', scorm, handInUrl } = pageMain().dataset;
const version = scorm === '1.2' || scorm === '2004' ? scorm : undefined;

if (code.split('-')[1] === LESSON_KIND) {
  openLesson(code, PACKAGED_CSS, {
    views: VIEWS,
    locales: EVERY_LOCALE,
    handInUrl,
    Player: version && ((props) => <GradedLesson {...props} version={version} />),
  });
} else {
  openPage({
    code,
    css: PACKAGED_CSS,
    viewOf: (game) => VIEWS[game],
    locales: EVERY_LOCALE,
    handInUrl,
    Player: version ? (props) => <GradedActivity {...props} version={version} /> : KeptPage,
  });
}
