import type { ScormVersion } from '../scorm/lms';
import { escapeMarkup } from './escape';

const DIALECTS = {
  '1.2': {
    namespace: 'http://www.imsproject.org/xsd/imscp_rootv1p1p2',
    adlcp: 'http://www.adlnet.org/xsd/adlcp_rootv1p2',
    schemaVersion: '1.2',
    scormType: 'scormtype',
  },
  '2004': {
    namespace: 'http://www.imsglobal.org/xsd/imscp_v1p1',
    adlcp: 'http://www.adlnet.org/xsd/adlcp_v1p3',
    schemaVersion: '2004 3rd Edition',
    scormType: 'scormType',
  },
};

/** The 1.2 schema's limit. */
const MAX_TITLE_LENGTH = 200;

type Package = { version: ScormVersion; id: string; title: string; files: readonly string[] };

/**
 * imsmanifest.xml for one activity, launched at the first of `files`. It has no mastery score, with which Moodle
 * turns a completed attempt into a failed one.
 */
export function buildManifest({ version, id, title, files }: Package): string {
  const { namespace, adlcp, schemaVersion, scormType } = DIALECTS[version];
  const name = escapeMarkup(title.slice(0, MAX_TITLE_LENGTH));
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="learn-em-${id}" version="1" xmlns="${namespace}" xmlns:adlcp="${adlcp}">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>${schemaVersion}</schemaversion>
  </metadata>
  <organizations default="organization">
    <organization identifier="organization">
      <title>${name}</title>
      <item identifier="activity" identifierref="player">
        <title>${name}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="player" type="webcontent" adlcp:${scormType}="sco" href="${files[0]}">
${files.map((file) => `      <file href="${file}"/>`).join('\n')}
    </resource>
  </resources>
</manifest>
`;
}
