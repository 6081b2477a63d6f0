// Every module entry through require, which is what these imports compile to in a .cts file.
import assert from 'node:assert/strict';
import { checkSpelling } from '@learn-em/core';
import { mayBeRude } from '@learn-em/core/import';
import { animals } from '@learn-em/core/packs';
import { playerLink } from '@learn-em/embed/export';
import { today } from '@learn-em/react';
import { dolchNouns } from '@learn-em/react/packs';
import { useFlowerGame } from 'learn-em';
import { Flower } from 'learn-em/core';
import { englandYear1 } from 'learn-em/packs';

assert.equal(checkSpelling('rain', 'rain').correct, true);
assert.equal(mayBeRude('rain'), false);
assert.match(today(), /^\d{4}-\d\d-\d\d$/);
assert.deepEqual([typeof playerLink, typeof useFlowerGame], ['function', 'function']);
for (const words of [animals, dolchNouns, englandYear1])
  assert.equal(new Flower({ words }).status, 'playing');
