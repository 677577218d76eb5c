import fs from 'node:fs';
import path from 'node:path';
import { tryLock } from 'fs-native-extensions';
import { expect, it } from 'vitest';
import { readSettings } from '#server/settings.ts';
import { scratchFolder } from '#testing/stores.ts';
import { withDatabase } from './with-database.ts';

const open = (DATA_DIR) => withDatabase(readSettings({ DATA_DIR }), () => Promise.resolve());

it('makes no database where there is none', async () => {
  const folder = scratchFolder();
  await expect(open(folder)).rejects.toThrow(`There is no database in ${folder}`);
  expect(fs.readdirSync(folder)).toEqual([]);
});

it('says to stop the server that holds the embedded database', async () => {
  const folder = scratchFolder();
  fs.mkdirSync(path.join(folder, 'postgres'));
  const held = fs.openSync(path.join(folder, 'lock'), 'a');
  tryLock(held);
  await expect(open(folder)).rejects.toThrow(/^A running Stackwins is using .* run this command/);
  fs.closeSync(held);
});
