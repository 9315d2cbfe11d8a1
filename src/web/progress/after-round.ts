// What the table screen loads, by one `import()`, when the first round of a match has ended.

export { ReplayButton } from '../replay/button.js';
export { recordRound } from './rounds.js';
