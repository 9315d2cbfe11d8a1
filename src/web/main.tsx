import { render } from 'preact';
import './ui/base.css';
import { App } from './app/app.js';
import { startRouter } from './app/router.js';
import { applyPreferences } from './app/apply-preferences.js';
import { keepNamesUntranslated } from './app/untranslated.js';
import { findPresentPlayer } from './data/players/presence.js';
import { playersLanguages } from './data/preferences.js';
import { keepForOffline } from './platform/offline/register.js';
import { listenToOtherTabs } from './platform/other-tabs.js';
import { slot, storedKeys } from './platform/storage.js';
import { surviveTranslators } from './platform/translators.js';
import { guardSecondPresses } from './ui/second-press.js';

listenToOtherTabs();
findPresentPlayer();
applyPreferences();
guardSecondPresses();
surviveTranslators();
keepNamesUntranslated();
startRouter();
render(<App />, document.getElementById('app') ?? document.body);
keepForOffline(playersLanguages);
// Tells the server of seats that were given up while offline. If this fails, the next visit tries
// again.
if (slot('leaving', 1).read()) {
  import('./play/room/leaving.js').then(({ sendLeaves }) => sendLeaves()).catch(() => undefined);
}
// The same for parties whose reports were deleted.
if (slot('erasing', 1).read()) {
  import('./play/room/erasing.js')
    .then(({ sendErasures }) => sendErasures())
    .catch(() => undefined);
}
// And for any player's homework.
if (storedKeys().some((key) => key.endsWith('.passes'))) {
  import('./app/pupils.js').then(({ startForPupils }) => startForPupils()).catch(() => undefined);
}
