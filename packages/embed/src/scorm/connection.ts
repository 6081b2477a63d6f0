/** Whether the portal can be reached. Moodle's runtime may report a save as done when it never left the device. */
export type Connection = {
  /** What the browser knows at once. It is still true when only the school's own link is down. */
  isOnline(): boolean;
  /** Asks the server. */
  isReachable(): Promise<boolean>;
  /** Calls `retry` whenever the connection may have come back. */
  watch(retry: () => void): void;
};

const ANSWER_MS = 8000;
const RETRY_MS = 5000;

/** Any answer will do, since some portals refuse HEAD. */
function serverAnswers(): Promise<boolean> {
  return new Promise((resolve) => {
    setTimeout(() => resolve(false), ANSWER_MS);
    fetch(location.href, { method: 'HEAD', cache: 'no-store', redirect: 'manual' }).then(
      () => resolve(true),
      () => resolve(false),
    );
  });
}

/**
 * The connection to the server that this page came from. A sign that is already bad at launch is ignored: the page
 * is then in a portal's offline app, or under a policy that forbids requests.
 */
export function pageConnection(): Connection {
  const wasOnline = navigator.onLine;
  const canAsk = serverAnswers();
  return {
    isOnline: () => navigator.onLine || !wasOnline,
    isReachable: async () => !(await canAsk) || serverAnswers(),
    watch(retry) {
      addEventListener('online', retry);
      setInterval(retry, RETRY_MS);
    },
  };
}
