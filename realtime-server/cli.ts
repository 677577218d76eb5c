#!/usr/bin/env node
import { markRestored } from './operator/backup/after-restore.ts';
import { Problem } from '#domain/problem.ts';
import { runDoctor } from './operator/doctor/doctor.ts';

import fs from 'node:fs';
import { isIPv6 } from 'node:net';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import v8 from 'node:v8';
import { Command } from 'commander';
import { startDemo } from '#demo/demo.ts';
import manifest from '../package.json' with { type: 'json' };
import { startServer } from './main.ts';
import { moveNode } from './money/lightning/move-node.ts';
import { backUp } from './operator/backup/back-up.ts';
import { restore } from './operator/backup/restore.ts';
import { grantAdmin, resetPasswordOf, revokeAdmin } from './operator/commands/accounts.ts';
import { superviseProcess } from './operator/commands/supervise.ts';
import { withDatabase } from './operator/commands/with-database.ts';
import type { Database } from './platform/database/database.ts';
import { reasonOf, StartupError } from './platform/errors.ts';
import type { Settings } from './platform/settings.ts';
import { readSettings } from './settings.ts';

// Left alone, V8 lets a busy heap grow to four times what is in use before it collects.
v8.setFlagsFromString('--heap-growing-percent=40');

const LOCAL_HOSTS = ['127.0.0.1', '0.0.0.0', '::', '::1'];

const WEB_ROOT = fileURLToPath(new URL('../dist/web', import.meta.url));

function loadEnvironment() {
  try {
    if (fs.existsSync('.env')) process.loadEnvFile('.env');
  } catch (error) {
    throw new StartupError(`Cannot read .env: ${reasonOf(error)}`);
  }
  return process.env;
}

const loadSettings = () => readSettings(loadEnvironment());

/** Prints where the site is, and stops it on a signal. */
function runUntilStopped(settings: Settings, server: Awaited<ReturnType<typeof startServer>>) {
  const { port, adminLogin, site, stop } = server;
  superviseProcess(site, stop);

  const named = isIPv6(settings.host) ? `[${settings.host}]` : settings.host;
  const host = LOCAL_HOSTS.includes(settings.host) ? 'localhost' : named;
  const lines = [
    `Stackwins is running at ${settings.publicUrl ?? `http://${host}:${port}`}`,
    settings.practice && 'Practice mode: the sats are play money.',
    settings.demo &&
      'Demo: games are on now. Register to join the next Sunday, which starts within four minutes.',
    adminLogin && `Administrator login: ${adminLogin.username} / ${adminLogin.password}`,
  ];
  console.log(lines.filter(Boolean).join('\n'));
}

async function serve() {
  const settings = loadSettings();
  runUntilStopped(settings, await startServer({ settings, webRoot: WEB_ROOT }));
}

async function demo() {
  const { HOST, PORT, PUBLIC_URL, TRUST_PROXY } = loadEnvironment();
  const DATA_DIR = fs.mkdtempSync(path.join(os.tmpdir(), 'stackwins-demo-'));
  process.once('exit', () => fs.rmSync(DATA_DIR, { recursive: true, force: true }));
  const place = { HOST, PORT, PUBLIC_URL, TRUST_PROXY, DATA_DIR, LOG_LEVEL: 'warn' };
  const server = await startDemo({ place, webRoot: WEB_ROOT });
  runUntilStopped(server.settings, server);
}

async function moveToNewNode(options: { abandon?: boolean }) {
  const settings = loadSettings();
  const publicKey = await withDatabase(settings, (db) => moveNode(db, settings.lightning, options));
  console.log(`This database now uses the node ${publicKey}`);
}

const forAccount =
  (command: (db: Database, username: string) => Promise<string>) => async (username: string) =>
    console.log(await withDatabase(loadSettings(), (db) => command(db, username)));

const program = new Command('stackwins')
  .description(manifest.description)
  .version(manifest.version);
program
  .command('serve', { isDefault: true })
  .description('serve the site, with settings from the environment or .env')
  .action(serve);
program
  .command('demo')
  .description('serve a throwaway site, where simulated players replay a real NFL Sunday')
  .action(demo);
program
  .command('backup <file>')
  .description('write the whole database, as it is at one moment, to a new file')
  .action(async (file: string) => console.log(await backUp(loadSettings(), file)));
program
  .command('restore <file>')
  .description('fill an empty database from a backup, with withdrawals paused')
  .action(async (file: string) => console.log(await restore(loadSettings(), file)));
program
  .command('mark-restored <time>')
  .description('after a restore by other means, and before any server starts, do what restore does')
  .action(async (time: string) => console.log(await markRestored(loadSettings(), time)));

program
  .command('doctor')
  .description(
    'check the database, the node, the public address and mail, and say how to mend each fault',
  )
  .action(async () => {
    if (!(await runDoctor(loadSettings(), console.log))) process.exitCode = 1;
  });

program
  .command('move-node')
  .description(
    'with every server stopped, bind the database to the node or wallet that the settings name',
  )
  .option('--abandon', "give up the old node's open invoices, and leave its withdrawals pending")
  .action(moveToNewNode);
program
  .command('reset-password <username>')
  .description('print a new password for an account, and close every other way into it')
  .action(forAccount(resetPasswordOf));
program
  .command('grant-admin <username>')
  .description('make an account an administrator')
  .action(forAccount(grantAdmin));
program
  .command('revoke-admin <username>')
  .description('take the role from an administrator, unless there is no other')
  .action(forAccount(revokeAdmin));

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof StartupError || error instanceof Problem)) throw error;
  console.error(error.message);
  process.exit(1);
}
