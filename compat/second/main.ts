// A program written against the second release, with what it added to 357b855.
// Never edit this folder: if it fails, a change has broken a promise.
import './classroom.js';
import './commonjs.cjs';
import './components.js';
import './embed.js';
import './hooks.js';
import './languages.js';
import './lessons.js';
import './progress.js';
import './root-package.js';
import './sounds.js';
import './store.js';
import './styles.js';
