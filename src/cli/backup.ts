import { randomUUID } from 'node:crypto';
import { open, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import type { Command } from 'commander';
import { cannotWrite, isSameFile } from './output.js';
import { dataOption } from './serve.js';
import { examples, plain, print } from './terminal.js';
import { UsageError } from './usage-error.js';

export function registerBackup(program: Command): void {
  program
    .command('backup')
    .description("copy a running or stopped server's rooms and classes into one checked file")
    .argument('<file>', 'the file to write')
    .addOption(dataOption())
    .option('--force', 'replace the file if it exists')
    .addHelpText('after', examples('kumi backup rooms-monday.sqlite --data /srv/kumi'))
    .addHelpText(
      'after',
      '\nTo restore: stop the server, empty its data folder, and put the file there as rooms.sqlite.',
    )
    .action(backup);
}

async function backup(
  file: string,
  { data, force }: { data: string; force?: true },
  command: Command,
): Promise<void> {
  if (process.env.DATABASE_URL?.trim() && command.getOptionValueSource('data') === 'default') {
    throw new UsageError("DATABASE_URL is set: back up a cluster's rooms and classes with pg_dump");
  }
  const { databaseIn } = await import('../server/store/sqlite.js');
  const { copyDatabase } = await import('../server/store/backup.js');
  const source = databaseIn(data);
  await stat(source).catch((error: unknown) => {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'EACCES') throw new UsageError(`cannot read ${source}: permission denied`);
    throw new UsageError(`there is no ${source}: give the server's folder with --data`);
  });
  const target = await checkTarget(file, source, force);

  // The file gets its name only once it is whole, so a failure leaves an older backup as it was.
  const draft = join(dirname(target), `kumi-unfinished-${randomUUID()}.tmp`);
  try {
    // It holds every room's code.
    await writeFile(draft, '', { mode: 0o600 });
    const { rooms, classes } = copyDatabase(source, draft);
    const handle = await open(draft, 'r+');
    await handle.sync().finally(() => handle.close());
    // This fails if the name has been taken meanwhile.
    if (!force) await writeFile(target, '', { flag: 'wx' });
    await rename(draft, target);
    const counts = [`${rooms} ${rooms === 1 ? 'room' : 'rooms'}`];
    if (classes > 0) counts.push(`${classes} ${classes === 1 ? 'class' : 'classes'}`);
    print(`Backed up ${counts.join(' and ')} to ${plain(file)}.`);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined);
    throw cannotWrite(file, error);
  }
}

/** Gives the path to write to, with links followed. */
async function checkTarget(file: string, source: string, force = false): Promise<string> {
  const target = await realpath(file).catch(async () =>
    join(await realpath(dirname(file)).catch(() => dirname(file)), basename(file)),
  );
  const isServers = /^(rooms\.sqlite(-wal|-shm|-journal)?|server\.lock)$/i.test(basename(target));
  const isBeside = await isSameFile(dirname(target), dirname(source));
  if ((isServers && isBeside) || (await isSameFile(target, source))) {
    throw new UsageError(`${file} is one of the server's own files: choose another name`);
  }
  const old = await stat(target).catch(() => undefined);
  if (file === '-' || /(^|[\\/])$/.test(file) || old?.isFile() === false) {
    throw new UsageError(
      `give the name of a file to write, like rooms-backup.sqlite, not "${file}"`,
    );
  }
  if (old && !force) throw new UsageError(`${file} exists: choose another name, or add --force`);
  return target;
}
