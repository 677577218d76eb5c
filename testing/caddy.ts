import { startDaemon } from './daemon.ts';
import { findProgram } from './programs.ts';
import { scratchFolder } from './stores.ts';
import fs from 'node:fs';
import path from 'node:path';

/** These keep Caddy to loopback and to its own folder. The rest of the file runs as it is shipped. */
const CONFINED = `{
  admin off
  local_certs
  skip_install_trust
  default_bind 127.0.0.1
  auto_https disable_redirects
`;

/** Runs the proxy as the manual sets it up, with a certificate from an authority of its own. */
export async function startCaddy({ PUBLIC_URL, PORT }) {
  const folder = scratchFolder();
  const config = path.join(folder, 'Caddyfile');
  fs.writeFileSync(
    config,
    fs
      .readFileSync(new URL('../deploy/Caddyfile', import.meta.url), 'utf8')
      .replace('{\n', CONFINED),
  );
  const caddy = startDaemon(findProgram('caddy'), ['run', '--config', config], folder, {
    env: { PUBLIC_URL, PORT, XDG_DATA_HOME: folder },
  });
  await caddy.until('Caddy to make a certificate', () =>
    caddy.output().includes('certificate obtained'),
  );
  return { ...caddy, authority: path.join(folder, 'caddy/pki/authorities/local/root.crt') };
}
