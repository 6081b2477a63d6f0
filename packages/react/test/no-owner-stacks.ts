import React from 'react';

// In development React takes a stack trace for each of the first 10,000 elements of every second, which is a quarter
// of a component test's time. It has no setting for this, so its count is held past the limit. Every warning still
// shows, without the list of components that made the element. Set OWNER_STACKS to have that list.
if (!process.env.OWNER_STACKS) {
  const internals = Reflect.get(React, '__CLIENT_INTERNALS_DO_NOT_USE_OR_WARN_USERS_THEY_CANNOT_UPGRADE');
  Object.defineProperty(internals, 'recentlyCreatedOwnerStacks', { get: () => Infinity, set() {} });
}
