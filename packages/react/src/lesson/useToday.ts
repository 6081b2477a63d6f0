import { useEffect, useState } from 'react';
import { useBrowserLayoutEffect } from '../frame/browser';
import { today } from '../learners/today';
import { watchStorage } from '../store/watch';

const MINUTE_MS = 60_000;

/** Today, on a page that may be left open overnight. It is empty on a server, whose day may not be the child's. */
export function useToday(): string {
  const [day, setDay] = useState('');
  useBrowserLayoutEffect(() => setDay(today()));
  useEffect(() => {
    const look = (): void => setDay(today());
    const timer = setInterval(look, MINUTE_MS);
    // A sleeping tablet runs no timer, but says when it is back.
    const stop = watchStorage(look);
    return () => {
      clearInterval(timer);
      stop();
    };
  }, []);
  return day;
}
