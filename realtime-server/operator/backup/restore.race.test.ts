import fs from 'node:fs';
import path from 'node:path';
import zlib from 'node:zlib';
import pg from 'pg';
import { beforeAll, describe, expect, it } from 'vitest';
import { MIGRATIONS } from '#migrations/index.ts';
import { readSettings } from '#server/settings.ts';
import { newBackupFile, vacantPostgres } from '#testing/backups.ts';
import { runSql } from '#testing/postgres.ts';
import { newStore } from '#testing/stores.ts';
import { backUp } from './back-up.ts';
import { readBackup, writeBackup } from './file.ts';
import { restore } from './restore.ts';

const ADA = `insert into users (username, username_key, password, auth_type, created_at)
  values ('Ada', 'ada', 'a hash', 'username', '2026-01-02 03:04:05.678901+00')`;

const tablesIn = ({ DATABASE_URL }) =>
  runSql(DATABASE_URL, `select from pg_tables where schemaname = 'public'`);

/** A backup of a site from the release that had two migrations. */
async function oldBackup(statements) {
  const store = await vacantPostgres();
  await runSql(store.DATABASE_URL, 'create table mikro_orm_migrations (name text)');
  for (const migration of MIGRATIONS.slice(0, 2)) {
    const record = `insert into mikro_orm_migrations values ('${migration.name}')`;
    await runSql(store.DATABASE_URL, `${migration.statements}; ${record}`);
  }
  await runSql(store.DATABASE_URL, statements);
  const made = newBackupFile();
  await backUp(readSettings(store), made);
  return made;
}

let file;
beforeAll(async () => {
  const awkwardDates = `do $$ begin
    execute format('alter database %I set datestyle = ''SQL, DMY''', current_database()); end $$`;
  file = await oldBackup(`${ADA}; ${awkwardDates}; select setval('pool_log_id_seq', 41)`);
});

it('brings a backup from an earlier release up to date, with its sequences', async () => {
  const store = await vacantPostgres();
  await restore(readSettings(store), file);
  const found = await runSql(
    store.DATABASE_URL,
    `select username, lightning_address, created_at = '2026-01-02 03:04:05.678901+00' as exact,
      nextval('pool_log_id_seq')::int as next from users`,
  );
  expect(found).toEqual([{ username: 'Ada', lightning_address: null, exact: true, next: 42 }]);
});

it('backs up a table that it has never heard of, a batch at a time', async () => {
  const made = await oldBackup('create table novel as select generate_series(1, 1200) as n');
  const batches = [];
  for await (const { table, rows } of readBackup(made)) {
    if (table === 'novel') batches.push(rows.length);
  }
  expect(batches).toEqual([500, 500, 200]);

  // No migration makes it, so this fails halfway, and must leave the database fit for another try.
  const store = await vacantPostgres();
  await expect(restore(readSettings(store), made)).rejects.toThrow('no migration makes novel.n');
  expect(await tablesIn(store)).toEqual([]);
});

it('says so when the restored ledger fails its audit', async () => {
  const made = await oldBackup(`insert into ledger_accounts (id, balance) values ('operator', 5)`);
  await expect(restore(readSettings(await vacantPostgres()), made)).rejects.toThrow(
    /fails the audit.*\nAccount operator does not match/,
  );
});

describe('refuses', () => {
  const edited = (edit) => (bytes) => zlib.gzipSync(edit(zlib.gunzipSync(bytes).toString()));

  it.each([
    ['is cut short', (bytes) => bytes.subarray(0, -4), /damaged/],
    ['has a bit flipped', (bytes) => bytes.with(200, bytes[200] ^ 1), /damaged/],
    ['is empty', () => '', /damaged/],
    ['is something else', () => zlib.gzipSync('{}\n'), /not a Stackwins backup/],
    ['was edited', edited((text) => text.replace('Ada', 'Eve')), /checksum is wrong/],
    ['lacks its last line', edited((text) => text.replace(/.*\n$/, '')), /ends early/],
    ['is two joined', edited((text) => text + text), /past its end/],
    ['has a later format', edited((text) => text.replace('"version":1', '"version":2')), /newer/],
  ])('a file that %s, before it makes a database', async (_what, spoil, reason) => {
    const spoilt = newBackupFile();
    fs.writeFileSync(spoilt, spoil(fs.readFileSync(file)));
    const DATA_DIR = `${spoilt}.data`;
    await expect(restore(readSettings({ DATA_DIR }), spoilt)).rejects.toThrow(reason);
    expect(fs.existsSync(DATA_DIR)).toBe(false);
  });

  it('a backup from a later release', async () => {
    const later = newBackupFile();
    await writeBackup(later, [{ kind: 'site', release: '9', takenAt: '', migrations: ['999'] }]);
    await expect(restore(readSettings(await vacantPostgres()), later)).rejects.toThrow(/newer/);
  });

  it('a database that has data, or that is in use', async () => {
    await expect(restore(readSettings(await newStore()), file)).rejects.toThrow(/not empty/);
    const store = await vacantPostgres();
    const user = new pg.Client(store.DATABASE_URL);
    await user.connect();
    await expect(restore(readSettings(store), file)).rejects.toThrow(/in use/);
    await user.end();
  });

  it('to back up over a file, into no folder, or from a database with no site', async () => {
    const settings = readSettings(await newStore());
    await expect(backUp(settings, file)).rejects.toThrow(/already exists/);
    await expect(backUp(settings, `${file}.none/x`)).rejects.toThrow(/^Cannot back up: ENOENT/);
    const vacant = readSettings(await vacantPostgres());
    await expect(backUp(vacant, `${file}.2`)).rejects.toThrow(/holds no Stackwins site/);
    expect(fs.readdirSync(path.dirname(file))).toEqual([path.basename(file)]);
  });
});
