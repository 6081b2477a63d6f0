/** The only text that is needed before the report's own code arrives. */
export type WaitingMessages = { classLoading: string; classFailed: string };

export const waitingMessages: WaitingMessages = {
  classLoading: 'Getting the report ready…',
  classFailed: 'The report could not be loaded. Check your connection, and reload the page.',
};
