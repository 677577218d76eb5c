// Plain JavaScript, since `prepare` runs it even where the development packages are left out.
import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';

// Installing from git with -g, npm takes its own step that fetches the build tools for a global one too.
if (process.env.npm_config_global === 'true' && !fs.existsSync('node_modules/vite')) {
  execSync('npm ci --global=false --prefix=. --include=dev --ignore-scripts --no-audit', {
    stdio: 'inherit',
  });
}

const tools = await Promise.all([import('esbuild'), import('vite')]).catch((error) => {
  if (error.code !== 'ERR_MODULE_NOT_FOUND') throw error;
});

if (tools) {
  const [esbuild, vite] = tools;
  await esbuild.build({
    entryPoints: {
      stackwins: 'realtime-server/cli.ts',
      'file-reader': 'realtime-server/sports/files/file-reader.ts',
    },
    outdir: 'dist',
    bundle: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
    target: 'node20',
  });
  const { writeEmptyDatabase } = await import('./empty-database.mjs');
  await writeEmptyDatabase('dist/empty-database.zip');
  await vite.build({ logLevel: 'warn' });
  const offlinePage = createHash('sha256')
    .update(fs.readFileSync('web/public/offline.html'))
    .update(fs.readFileSync('web/public/offline.js'));
  await esbuild.build({
    entryPoints: { 'service-worker': 'web/service-worker/index.ts' },
    outdir: 'dist/web',
    bundle: true,
    define: { OFFLINE_PAGE_HASH: JSON.stringify(offlinePage.digest('hex').slice(0, 12)) },
  });
} else if (!fs.existsSync('dist/stackwins.js')) {
  console.warn('Stackwins is not built. Run `npm install` once without --omit=dev.');
}
