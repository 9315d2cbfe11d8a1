export { Tutorial as default } from './tutorial/tutorial.js';
