import type { ReactElement } from 'react';
import type { UseLearnersResult } from '@learn-em/react';
import { AdultsMenu } from './AdultsMenu';
import { Page } from './Page';
import { ADULTS_TITLES, type AdultsRoute } from './routes';
import { ClassScreen, GuideScreen, PlanScreen, ReportScreen, TeacherScreen } from './screens';
import { Screen } from './Waiting';

type AdultsSiteProps = { route: AdultsRoute; learners: UseLearnersResult };

/** The adults' pages, which are in English and take none of a child's settings. */
export function AdultsSite({ route, learners }: AdultsSiteProps): ReactElement {
  return (
    <Page route={route} title={ADULTS_TITLES[route]} menu={<AdultsMenu route={route} />}>
      <Screen key={route}>
        {route === 'teachers' && <TeacherScreen />}
        {route === 'class' && <ClassScreen />}
        {route === 'plan' && <PlanScreen />}
        {route === 'guide' && <GuideScreen />}
        {route === 'progress' && <ReportScreen learners={learners} />}
      </Screen>
    </Page>
  );
}
