import { createRequire } from 'node:module';
import { freeBytesIn, MIN_FREE_BYTES, upkeepOf } from './embedded-upkeep.ts';
import v8 from 'node:v8';
import { unzipSync } from 'fflate';
import fs from 'node:fs';
import path from 'node:path';
import { tryLock } from 'fs-native-extensions';
import { reasonOf, StartupError } from '../errors.ts';
import type { Backend } from './backend.ts';
import { WireBridge } from './wire-bridge.ts';

/** The pinned PGlite holds this major version of PostgreSQL, and no other can read its files. */
const EMBEDDED_POSTGRES_MAJOR = '19';

export class FolderInUse extends StartupError {
  constructor(readonly folder: string) {
    super(`Another Stackwins is using ${folder}. Stop it, or set another DATA_DIR`);
  }
}

const clusterIn = (folder: string) => path.join(folder, 'postgres');

export const hasEmbedded = (dataDir: string) => fs.existsSync(clusterIn(dataDir));

/** Two processes on one folder corrupt it. The kernel drops this lock however we die. */
function lockFolder(folder: string): number {
  let lock: number;
  try {
    fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
    lock = fs.openSync(path.join(folder, 'lock'), 'a');
  } catch (error) {
    throw new StartupError(`Cannot use DATA_DIR ${folder}: ${reasonOf(error)}`);
  }
  if (tryLock(lock)) return lock;
  fs.closeSync(lock);
  throw new FolderInUse(folder);
}

export function isInUse(dataDir: string) {
  try {
    fs.closeSync(lockFolder(dataDir));
    return false;
  } catch (error) {
    if (error instanceof FolderInUse) return true;
    throw error;
  }
}

/** It is unpacked aside and renamed, so that killing a first start leaves nothing half made. */
function unpackEmptyCluster(cluster: string) {
  const zip = fs.readFileSync(createRequire(import.meta.url).resolve('#dist/empty-database.zip'));
  const draft = `${cluster}.new`;
  fs.rmSync(draft, { recursive: true, force: true });
  for (const [name, bytes] of Object.entries(unzipSync(zip))) {
    const [file, isFolder] = [path.join(draft, name), name.endsWith('/')];
    fs.mkdirSync(isFolder ? file : path.dirname(file), { recursive: true, mode: 0o700 });
    if (!isFolder) fs.writeFileSync(file, bytes, { mode: 0o600 });
  }
  fs.renameSync(draft, cluster);
}

const LIMITS = ['shared_buffers=32MB', 'min_wal_size=32MB', 'max_wal_size=64MB'];

/** After a panic PGlite would spin for ever. A new process replays the log, and loses nothing. */
function exitOnPanic(line: string) {
  if (!line.includes('PANIC:')) return false;
  fs.writeSync(
    2,
    `The embedded database has stopped. If its disk is full, free some space, and start again. ${line}\n`,
  );
  return process.exit(1);
}

async function openCluster(cluster: string) {
  // V8's optimizing compiler would take about 80 MB more for PGlite.
  v8.setFlagsFromString('--liftoff-only');
  if (freeBytesIn(path.dirname(cluster)) < MIN_FREE_BYTES)
    throw new Error('its disk is full. Free some space, and start again');
  const { PGlite } = await import('@electric-sql/pglite');
  if (!fs.existsSync(cluster)) unpackEmptyCluster(cluster);
  const major = fs.readFileSync(path.join(cluster, 'PG_VERSION'), 'utf8').trim();
  if (major !== EMBEDDED_POSTGRES_MAJOR) {
    throw new Error(
      `it is PostgreSQL ${major}, and this release embeds ${EMBEDDED_POSTGRES_MAJOR}`,
    );
  }
  const startParams = [...PGlite.defaultStartParams, ...LIMITS.flatMap((limit) => ['-c', limit])];
  return PGlite.create(cluster, { startParams, onStderr: exitOnPanic });
}

export async function openEmbedded(dataDir: string): Promise<Backend> {
  const folder = path.resolve(dataDir);
  const lock = lockFolder(folder);
  const pglite = await openCluster(clusterIn(folder)).catch((error: unknown) => {
    fs.closeSync(lock);
    throw new StartupError(`Cannot open the database in ${folder}: ${reasonOf(error)}`);
  });

  const upkeep = upkeepOf(pglite, folder);
  return {
    connection: {
      user: 'postgres',
      database: 'postgres',
      stream: () => new WireBridge(pglite, upkeep),
    },
    pool: { min: 1, max: 1 },
    exclusively: (work) => work(),
    async close() {
      await pglite.close();
      fs.closeSync(lock);
    },
  };
}
