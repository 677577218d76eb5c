import { gzipSync } from 'node:zlib';
import { build } from 'vite';

const SCREENS = {
  Home: '_signed-in.index.tsx',
  'the login page': 'auth.tsx',
  'a pool': 'pools.$id.tsx',
  'an invite': 'invite.$code.tsx',
};

/** The entry, the route's own script, and everything that either imports before it can run. */
export async function firstScreens() {
  const { output } = await build({ logLevel: 'error', build: { write: false } });
  const chunks = new Map(
    output.filter(({ type }) => type === 'chunk').map((chunk) => [chunk.fileName, chunk]),
  );
  const ofRoute =
    (file) =>
    ({ facadeModuleId }) =>
      facadeModuleId?.includes(`/routes/${file}?`);

  return Object.entries(SCREENS).map(([screen, file]) => {
    const layout = file.includes('.index') ? ofRoute('_signed-in.tsx') : () => false;
    const all = [...chunks.values()];
    if (!all.some(ofRoute(file))) throw new Error(`No script was built for ${file}`);
    const needed = new Set(
      all.filter((chunk) => chunk.isEntry || ofRoute(file)(chunk) || layout(chunk)),
    );
    for (const chunk of needed) for (const name of chunk.imports) needed.add(chunks.get(name));
    const bytes = [...needed].reduce((total, { code }) => total + gzipSync(code).length, 0);
    return { work: `Script for ${screen}, gzipped`, unit: 'kB', atMost: 170, ours: bytes / 1000 };
  });
}
