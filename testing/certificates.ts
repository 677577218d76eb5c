import { isIP } from 'node:net';
import { generate } from 'selfsigned';

const [DNS_NAME, IP_ADDRESS] = [2, 7];

/** A certificate for these host names and addresses. Like LND's own, it signs itself. */
export async function certificateFor(hosts) {
  const altNames = hosts.map((host) =>
    isIP(host) ? { type: IP_ADDRESS, ip: host } : { type: DNS_NAME, value: host },
  );
  const { private: key, cert } = await generate([{ name: 'commonName', value: hosts[0] }], {
    keyType: 'ec',
    algorithm: 'sha256',
    extensions: [
      { name: 'basicConstraints', cA: true },
      { name: 'subjectAltName', altNames },
    ],
  });
  return { key, cert };
}
