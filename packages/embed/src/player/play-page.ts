import { buildPage } from '../export/page';
import { FONT_FILES } from './font';

/** The text of play.html, around its built start script. */
export function playPage(startScript: string): string {
  return buildPage({
    title: 'Spelling',
    language: 'en',
    data: {},
    fonts: FONT_FILES.map((font) => ({ ...font, url: font.name })),
    script: `<script>${startScript.trim()}</script>`,
  });
}
