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

async function openCluster(cluster: string) {
  const { PGlite } = await import('@electric-sql/pglite');
  if (!fs.existsSync(cluster)) {
    // It is built aside and renamed, so that killing a first start leaves nothing half made.
    const draft = `${cluster}.new`;
    fs.rmSync(draft, { recursive: true, force: true });
    await (await PGlite.create(draft)).close();
    fs.renameSync(draft, cluster);
  }
  const major = fs.readFileSync(path.join(cluster, 'PG_VERSION'), 'utf8').trim();
  if (major !== EMBEDDED_POSTGRES_MAJOR) {
    throw new Error(
      `it is PostgreSQL ${major}, and this release embeds ${EMBEDDED_POSTGRES_MAJOR}`,
    );
  }
  return PGlite.create(cluster);
}

export async function openEmbedded(dataDir: string): Promise<Backend> {
  const folder = path.resolve(dataDir);
  const lock = lockFolder(folder);
  const pglite = await openCluster(clusterIn(folder)).catch((error: unknown) => {
    fs.closeSync(lock);
    throw new StartupError(`Cannot open the database in ${folder}: ${reasonOf(error)}`);
  });

  return {
    connection: { user: 'postgres', database: 'postgres', stream: () => new WireBridge(pglite) },
    pool: { min: 1, max: 1 },
    exclusively: (work) => work(),
    async close() {
      await pglite.close();
      fs.closeSync(lock);
    },
  };
}
