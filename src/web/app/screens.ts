import type { ComponentType } from 'preact';
import type { RouteProps } from '../platform/navigation.js';

/** A mode or a page offers `#/NAME` by holding a file `NAME.route.tsx`. */
export const screens = new Map(
  Object.entries(
    import.meta.glob<ComponentType<RouteProps>>('../{modes,pages}/*/*.route.tsx', {
      import: 'default',
    }),
  ).map(([file, load]) => [/([^/]+)\.route\.tsx$/.exec(file)?.[1], load]),
);
