#!/usr/bin/env node
import fs from 'node:fs';
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { ENTITIES } from './entities.ts';
import { moveNode } from './lightning/move-node.ts';
import { startServer } from './main.ts';
import { systemClock } from './platform/clock.ts';
import { Database } from './platform/database/database.ts';
import { openDatabase } from './platform/database/open.ts';
import { createLog } from './platform/log.ts';
import { readSettings, type Settings } from './platform/settings.ts';
import { reasonOf, StartupError } from './platform/startup-error.ts';

const LOCAL_HOSTS = ['127.0.0.1', '0.0.0.0', '::', '::1'];

function loadSettings(): Settings {
  try {
    if (fs.existsSync('.env')) process.loadEnvFile('.env');
  } catch (error) {
    throw new StartupError(`Cannot read .env: ${reasonOf(error)}`);
  }
  return readSettings(process.env);
}

async function serve() {
  const settings = loadSettings();
  const webRoot = fileURLToPath(new URL('../dist/web', import.meta.url));
  const { port, adminLogin, stop } = await startServer({ settings, webRoot });
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, () => void stop().then(() => process.exit()));
  }

  const host = LOCAL_HOSTS.includes(settings.host) ? 'localhost' : settings.host;
  const lines = [
    `Stackwins is running at ${settings.publicUrl ?? `http://${host}:${port}`}`,
    settings.practice && 'Practice mode: the sats are play money.',
    adminLogin && `Administrator login: ${adminLogin.username} / ${adminLogin.password}`,
  ];
  console.log(lines.filter(Boolean).join('\n'));
}

async function moveToNewNode(options: { abandon?: boolean }) {
  const settings = loadSettings();
  const { orm, close } = await openDatabase(settings, ENTITIES, createLog(settings));
  const publicKey = await moveNode(new Database(orm, settings, systemClock), options).finally(
    close,
  );
  console.log(`This database now uses the node ${publicKey}`);
}

const program = new Command('stackwins')
  .description(manifest.description)
  .version(manifest.version);
program
  .command('serve', { isDefault: true })
  .description('serve the site, with settings from the environment or .env')
  .action(serve);
program
  .command('move-node')
  .description(
    'with every server stopped, bind the database to the LND node that the settings name',
  )
  .option('--abandon', "give up the old node's open invoices, and leave its withdrawals pending")
  .action(moveToNewNode);

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof StartupError)) throw error;
  console.error(error.message);
  process.exit(1);
}
