// Every command starts here, so that each works on a fresh clone.
import { generatePacks } from './generate-packs.mjs';
import { install } from './install.mjs';

install();
generatePacks();
