// A program written against commit 357b855. Never edit this folder: if it fails, a change has broken a promise.
import './arcade.js';
import './commonjs.cjs';
import './components.js';
import './embed.js';
import './flower.js';
import './hooks.js';
import './lists.js';
import './progress.js';
import './root-package.js';
import './styles.js';
