// Creating a database takes PGlite nearly 1 GB, so the build does it once, and a first start only
// unpacks the result.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { zipSync } from 'fflate';

async function zipNewDatabase() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'stackwins-empty-'));
  await (await PGlite.create(folder, { initDbStartParams: ['--wal-segsize=4'] })).close();
  const entries = fs.readdirSync(folder, { recursive: true }).map((name) => {
    const [file, inZip] = [path.join(folder, name), name.replaceAll(path.sep, '/')];
    return fs.statSync(file).isDirectory() ? [inZip, {}] : [inZip, fs.readFileSync(file)];
  });
  fs.rmSync(folder, { recursive: true });
  return zipSync(Object.fromEntries(entries));
}

/** A later build with the same PGlite takes the copy that the first one kept. */
export async function writeEmptyDatabase(file) {
  const { dependencies } = JSON.parse(fs.readFileSync('package.json', 'utf8'));
  const kept = `node_modules/.cache/empty-database-${dependencies['@electric-sql/pglite']}.zip`;
  if (!fs.existsSync(kept)) {
    fs.mkdirSync(path.dirname(kept), { recursive: true });
    fs.writeFileSync(`${kept}.new`, await zipNewDatabase());
    fs.renameSync(`${kept}.new`, kept);
  }
  fs.copyFileSync(kept, file);
}
