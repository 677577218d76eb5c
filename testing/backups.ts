import { randomUUID } from 'node:crypto';
import path from 'node:path';
import { runSql } from './postgres.ts';
import { scratchFolder } from './stores.ts';

export const newBackupFile = () => path.join(scratchFolder(), 'site.backup');

/** An empty PostgreSQL database, reached by an owner who is no superuser. */
export async function vacantPostgres() {
  const name = `owner_${randomUUID().replaceAll('-', '')}`;
  const cluster = process.env.TEST_POSTGRES;
  await runSql(cluster, `create role ${name} login`);
  await runSql(cluster, `create database ${name} owner ${name}`);
  return { DATABASE_URL: `${cluster.replace('postgres@', `${name}@`)}/${name}` };
}
