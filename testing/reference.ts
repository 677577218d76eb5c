import fs from 'node:fs';
import path from 'node:path';
import { parse } from 'csv-parse/sync';

/** Other people's data, which may not be copied here. Tests that read it are skipped without it. */
const FOLDER = process.env.REFERENCE_DATA ?? path.join(process.cwd(), '../shared');

export const hasReferenceData = fs.existsSync(path.join(FOLDER, 'data'));

const read = (file) => fs.readFileSync(path.join(FOLDER, file), 'utf8');

export const referenceFile = (file) => fs.readFileSync(path.join(FOLDER, file));

export const referenceJson = (file) => JSON.parse(read(file));

export const referenceCsv = (file) => parse(read(file), { columns: true, bom: true });
