import { once } from 'node:events';
import fs from 'node:fs';
import https from 'node:https';
import { json } from 'node:stream/consumers';

/** Calls a node on loopback, trusting only the certificate that it wrote. No body means a GET. */
export async function askJson({ port, certFile, auth }, path, body) {
  const method = body ? 'POST' : 'GET';
  const ca = fs.readFileSync(certFile);
  const request = https.request({ host: '127.0.0.1', port, path, method, auth, ca, agent: false });
  const [response] = await once(request.end(body && JSON.stringify(body)), 'response');
  const answer = await json(response);
  if (response.statusCode !== 200 || answer.error) throw new Error(JSON.stringify(answer));
  return answer;
}
