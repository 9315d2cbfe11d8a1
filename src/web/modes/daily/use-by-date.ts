import { useEffect, useState } from 'preact/hooks';

/** What the date decides, kept up with while the screen is on show. */
export function useByDate<T>(decide: (now: Date) => T): T {
  const [, render] = useState({});
  const value = decide(new Date());
  useEffect(() => {
    const timer = setInterval(() => decide(new Date()) !== value && render({}), 1000);
    return () => clearInterval(timer);
  });
  return value;
}
