import fs from 'node:fs/promises';
import path from 'node:path';
import compression from 'compression';
import express from 'express';

/** Serves the built web app. `headOf` gives HTML to add to the head of one page. */
export function servePages(root: string, headOf: (request: express.Request) => Promise<string>) {
  const web = express.Router();
  web.use(compression());
  const cachedForGood = { immutable: true, maxAge: '1y', fallthrough: false };
  web.use('/assets', express.static(path.join(root, 'assets'), cachedForGood));
  web.use(express.static(root, { index: false }));
  web.get('/{*page}', async (request, response) => {
    const [page, head] = await Promise.all([
      // The page is not cached, since a new build deletes the assets that the old page names.
      fs.readFile(path.join(root, 'index.html'), 'utf8'),
      headOf(request),
    ]);
    // The replacement is a function, since a `$` in a replacement string is not plain text.
    response.set('Cache-Control', 'no-cache').send(page.replace('</head>', (end) => head + end));
  });
  return web;
}
