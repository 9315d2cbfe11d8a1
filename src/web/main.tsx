import { render } from 'preact';
import './ui/base.css';
import { App } from './app/app.js';
import { startRouter } from './app/router.js';
import { applyTheme } from './app/theme.js';
import { keepForOffline } from './offline/register.js';

applyTheme();
startRouter();
render(<App />, document.getElementById('app') ?? document.body);
keepForOffline();
