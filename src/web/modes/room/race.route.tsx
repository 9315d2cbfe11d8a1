// The room's screen is fetched with this one, since a seat is held for only a few seconds.
import './room.route.js';

export { Seek as default } from './quick/seek.js';
