import { once } from 'node:events';
import net from 'node:net';

/** A loopback relay to the site that can be cut, as a phone's signal can. */
export async function unreliableLink(url) {
  const sockets = new Set();
  let up = true;
  const relay = net.createServer((near) => {
    if (!up) return near.destroy();
    const far = net.connect(Number(new URL(url).port), '127.0.0.1');
    for (const socket of [near, far]) {
      sockets.add(socket);
      socket.on('error', () => undefined).on('close', () => sockets.delete(socket));
    }
    return near.pipe(far).pipe(near);
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');

  const cut = () => {
    up = false;
    for (const socket of sockets) socket.destroy();
  };
  return {
    url: `http://localhost:${relay.address().port}`,
    cut,
    mend: () => (up = true),
    close() {
      cut();
      relay.close();
    },
  };
}

/** No pick that is made during `steps` reaches the site before they have ended. */
export async function whileSavesFail(page, steps) {
  const fail = (route) => (route.request().method() === 'PUT' ? route.abort() : route.fallback());
  await page.route('**/sheet*', fail);
  await steps();
  await page.unroute('**/sheet*', fail);
}
