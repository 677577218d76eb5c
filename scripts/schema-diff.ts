// Prints the SQL that a new migration needs: what the entities ask for beyond the migrations.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { ENTITIES } from '#server/operator/entities.ts';
import { openDatabase } from '#server/platform/database/open.ts';
import { createLog } from '#server/platform/log.ts';
import { readSettings } from '#server/settings.ts';

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'stackwins-schema-'));
const settings = readSettings({ DATA_DIR: folder });
const { orm, close } = await openDatabase(settings, ENTITIES, createLog(settings));
console.log(await orm.schema.getUpdateSchemaSQL({ wrap: false }));
await close();
fs.rmSync(folder, { recursive: true });
