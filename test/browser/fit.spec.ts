import { expect, test } from '@playwright/test';
import { ROUTES } from '../../scripts/routes.js';
import './fit/pages.js';
import './fit/bots.js';
import './fit/solo.js';
import './fit/one-device.js';
import './fit/rooms.js';
import './fit/parties.js';
import './fit/class-list.js';
import './fit/pupil.js';
import './fit/class-page.js';
import { toured } from './fit/tour.js';

test('every screen is on a tour', () => {
  expect([...toured].sort()).toEqual(ROUTES.toSorted());
});
