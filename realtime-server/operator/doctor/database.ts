import { withConnection } from '../backup/connection.ts';
import { formatNumber } from '#domain/text.ts';
import { hasEmbedded, isInUse } from '#server/platform/database/embedded.ts';
import type { Settings } from '#server/platform/settings.ts';
import { MIGRATIONS_TABLE } from '../backup/catalogue.ts';
import { freeBytesIn, MIN_FREE_BYTES } from '#server/platform/database/embedded-upkeep.ts';
import { caution, fault, type Finding, ok } from './finding.ts';
import { isKnownMigration, MIGRATIONS } from '#migrations/index.ts';
import fs from 'node:fs';
import path from 'node:path';
import type pg from 'pg';

const LOW_DISK_BYTES = 2 ** 30;

/** The node is checked against these, if a server has started on the database. */
export interface Books {
  sats: string | undefined;
  publicKey: string | undefined;
  owed: number;
}

async function readBooks(client: pg.Client): Promise<Books | undefined> {
  const { rows } = await client.query<Books>(`
    select (select value from site_facts where key = 'lightning') as sats,
      (select value from site_facts where key = 'node_key') as "publicKey",
      (select coalesce(sum(balance), 0)::float8 from ledger_accounts where id ~ '^(user|pot):') as owed`);
  return rows[0];
}

async function examinePostgres(client: pg.Client) {
  const {
    rows: [server],
  } = await client.query<{
    version: string;
    canWrite: boolean;
    durable: boolean;
    hasSite: boolean;
  }>(`
    select split_part(current_setting('server_version'), ' ', 1) as version,
      not current_setting('transaction_read_only')::boolean
        and coalesce(has_schema_privilege(current_schema(), 'create'), false) as "canWrite",
      current_setting('fsync')::boolean and current_setting('synchronous_commit') <> 'off' as durable,
      to_regclass('${MIGRATIONS_TABLE}') is not null as "hasSite"`);
  const findings = [ok(`PostgreSQL ${server?.version} answers.`)];
  if (!server?.canWrite)
    findings.push(
      fault(
        'The site cannot write to it. Make the role the owner of the database, and check that its disk is not full.',
      ),
    );
  if (!server?.durable)
    findings.push(
      caution('A power cut could lose payments. Turn on fsync and synchronous_commit.'),
    );
  if (!server?.hasSite)
    return { findings: [...findings, ok('It is empty, and the first start will fill it.')] };
  const { rows: applied } = await client.query<{ name: string }>(
    `select name from ${MIGRATIONS_TABLE}`,
  );
  if (!applied.every(({ name }) => isKnownMigration(name)))
    findings.push(fault('A newer Stackwins has written to it. Upgrade this one.'));
  else if (applied.length < MIGRATIONS.length)
    findings.push(
      caution('The next start will migrate it. Stop every server, and take a backup first.'),
    );
  return { findings, books: applied.length > 0 ? await readBooks(client) : undefined };
}

function nearestExisting(folder: string): string {
  return fs.existsSync(folder) ? folder : nearestExisting(path.dirname(folder));
}

function examineFolder({ dataDir }: Settings) {
  const folder = nearestExisting(path.resolve(dataDir));
  try {
    fs.accessSync(folder, fs.constants.W_OK);
  } catch {
    return [fault(`This user cannot write to ${folder}. Set DATA_DIR to a folder of its own.`)];
  }
  const free = freeBytesIn(folder);
  const room = `The embedded database in ${dataDir} has ${formatNumber(Math.floor(free / 2 ** 20))} MB of disk free.`;
  if (free >= LOW_DISK_BYTES) return [ok(room)];
  return [(free < MIN_FREE_BYTES ? fault : caution)(`${room} Free some space.`)];
}

/** It migrates nothing and writes nothing. */
export async function checkDatabase(
  settings: Settings,
): Promise<{ findings: Finding[]; books?: Books | undefined }> {
  if (settings.databaseUrl)
    return withConnection(settings, 'read the database', (client, backend) =>
      backend.exclusively(() => examinePostgres(client)),
    );
  const findings = examineFolder(settings);
  // A running server has the folder to itself, and has checked its node as it started.
  const readable =
    hasEmbedded(settings.dataDir) && !isInUse(settings.dataDir) && findings[0]?.verdict !== 'fault';
  return {
    findings,
    books: readable ? await withConnection(settings, 'read the database', readBooks) : undefined,
  };
}
