#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { registerServe } from './serve.js';
import { registerBackup } from './backup.js';
import { registerCheck } from './check.js';
import { registerDeck } from './deck.js';
import { registerPrint } from './print.js';
import { registerSolve } from './solve.js';
import { examples, warn } from './terminal.js';

/**
 * Each command has a file that exports a function to register it, with `program.command()`. It
 * throws a `UsageError` for unusable input, and reaches `print/` and `server/` by `import()`.
 */
const COMMANDS: ((program: Command) => void)[] = [
  // One command a line, in the order of the help.
  registerServe,
  registerBackup,
  registerCheck,
  registerSolve,
  registerDeck,
  registerPrint,
];

for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    // A reader that has seen enough, like `head`, is no error.
    if (error.code === 'EPIPE') return;
    if (stream === process.stdout) warn(`cannot write the output: ${error.message}`);
    process.exit(2);
  });
}

const program = new Command('kumi')
  .description('Color Stack Match!: serve the game, check and solve cards, make and print decks.')
  .version(manifest.version)
  .addHelpText('after', examples('kumi serve', 'kumi solve --help'))
  .configureOutput({
    outputError: (message) =>
      warn(
        message
          .replace(/^error: /, '')
          .trim()
          .replaceAll('\n', ' '),
      ),
  })
  .exitOverride();
for (const register of COMMANDS) register(program);

try {
  await program.parseAsync();
} catch (error) {
  // Commander has already said what was wrong.
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
  else {
    warn(error instanceof Error ? error.message : String(error));
    process.exitCode = 2;
  }
}
