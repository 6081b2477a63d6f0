import { expect, it } from 'vitest';
import frozen from './fixtures/learners-v1-other-ids.json';
import { loadRoster } from './roster';

const holding = (roster: object) => ({
  getItem: () => JSON.stringify(roster),
  setItem() {},
  removeItem() {},
});

it('opens a learner with other ids, and refuses ids that are not a list', async () => {
  expect((await loadRoster(holding(frozen))).learners).toEqual([
    { id: 'p0c7m2ze', name: 'Fox 2', picture: '🦊', otherIds: ['k3f9a1xq'] },
  ]);
  const damaged = { ...frozen, learners: [{ ...frozen.learners[0], otherIds: 7 }] };
  await expect(loadRoster(holding(damaged))).rejects.toThrow('unreadable');
});
