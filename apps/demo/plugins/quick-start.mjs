/** Asks Chromium to compile a whole script on another thread as it downloads, and not each function when first called. */
const COMPILE_AHEAD = '//# allFunctionsCalledOnLoad\n';

const STYLESHEET = /<link rel="stylesheet"[^>]* href="\.\/([^"]+)">/;

/** The subset that every first screen needs. */
const FIRST_FONT = /^andika-latin-400-.*\.woff2$/;

/** A sheet in assets/, as the page above that folder must write it, with the first font inside. */
function inlined(css, bundle) {
  return css.replace(/url\(\.\/([^)]+)\)/g, (_, name) =>
    FIRST_FONT.test(name)
      ? `url(data:font/woff2;base64,${Buffer.from(bundle[`assets/${name}`].source).toString('base64')})`
      : `url(./assets/${name})`,
  );
}

/**
 * Uses the waits of a first visit. The line is idle while the script is being asked for, so the styles and the font
 * travel then, inside the page. The processor is idle while the script comes, so it is compiled then.
 */
export function quickStart() {
  return {
    name: 'quick-start',
    apply: 'build',
    transformIndexHtml: {
      order: 'post',
      handler(html, { path, bundle, chunk }) {
        if (path !== '/index.html') return html;
        const [link, sheet] = STYLESHEET.exec(html);
        // Otherwise a later screen would fetch the sheet again, and its rules would then beat that screen's own.
        chunk.viteMetadata.importedCss.delete(sheet);
        const css = inlined(String(bundle[sheet].source), bundle);
        // The file stays, for shell/refused-styles.ts.
        return html.replace(link, () => `<style data-href="./${sheet}">${css}</style>`);
      },
    },
    generateBundle: {
      // The request counts only on the first line, where Vite puts a line of its own until now.
      order: 'post',
      handler(_, bundle) {
        const script = Object.values(bundle).find(({ isEntry, name }) => isEntry && name === 'index');
        script.code = COMPILE_AHEAD + script.code;
      },
    },
  };
}
