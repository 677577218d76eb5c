import { createHash } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import https from 'node:https';
import path from 'node:path';
import { certificateFor } from '#testing/certificates.ts';
import { scratchFolder } from '#testing/stores.ts';

export const PROVIDER = 'wallet.test';

/** Serves Lightning addresses over HTTPS on loopback, with invoices from the wallet's own node. */
export async function startProvider(wallet) {
  const { key, cert } = await certificateFor([PROVIDER]);
  const certFile = path.join(scratchFolder(), 'provider.cert');
  fs.writeFileSync(certFile, cert);
  const invoices = [];

  async function answer({ pathname, searchParams }) {
    const name = path.basename(pathname);
    const metadata = JSON.stringify([['text/plain', `Sats for ${name}`]]);
    const millisats = searchParams.get('amount');
    if (!millisats) {
      const callback = `https://${PROVIDER}/pay/${name}`;
      return { tag: 'payRequest', callback, metadata, minSendable: 1000, maxSendable: 1e10 };
    }
    const hash = createHash('sha256').update(metadata).digest('hex');
    const flags = ['--amt_msat', millisats, '--description_hash', hash, '--private'];
    const added = await wallet.cli('addinvoice', ...flags);
    invoices.push({ paymentHash: added.r_hash });
    return { pr: added.payment_request, routes: [] };
  }

  const server = https.createServer({ key, cert }, async (request, response) => {
    response.end(JSON.stringify(await answer(new URL(request.url, `https://${PROVIDER}`))));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    invoices,
    settings: {
      LOCAL_ADDRESS_PROVIDERS: `${PROVIDER}=127.0.0.1:${server.address().port}`,
      NODE_EXTRA_CA_CERTS: certFile,
    },
    stop: () => server.close(),
  };
}
