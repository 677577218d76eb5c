// The worker caches only the offline page, so it can never show an old score or balance.
declare const self: ServiceWorkerGlobalScope;
/** The build sets this, since browsers fetch that page again only when this script changes. */
declare const OFFLINE_PAGE_HASH: string;

interface InstallEvent extends ExtendableEvent {
  addRoutes?: (rule: { condition: { urlPattern: string }; source: 'network' }) => Promise<void>;
}

interface Reminder {
  title: string;
  message: string;
  poolId: string;
}

interface PushSettings {
  pushKey: string;
  pushEndpoint?: string | null;
}

const CACHE = `offline-${OFFLINE_PAGE_HASH}`;
const OFFLINE_PAGE = '/offline.html';
const OFFLINE_SCRIPT = '/offline.js';

/** A proxy answers with these while the site behind it is down. */
const UNREACHABLE = [502, 503, 504];

async function install() {
  await (await caches.open(CACHE)).addAll([OFFLINE_PAGE, OFFLINE_SCRIPT]);
  await self.skipWaiting();
}

async function activate() {
  for (const name of await caches.keys()) if (name !== CACHE) await caches.delete(name);
  await self.clients.claim();
}

async function loadPage(request: Request) {
  const response = await fetch(request).catch(() => undefined);
  if (response && !UNREACHABLE.includes(response.status)) return response;
  return (await caches.match(OFFLINE_PAGE)) ?? response ?? Response.error();
}

function showReminder({ title, message, poolId }: Reminder) {
  const options = {
    body: message,
    icon: '/icons/any-192.png',
    badge: '/icons/badge-96.png',
    tag: poolId,
    renotify: true,
  };
  return self.registration.showNotification(title, options);
}

/** A window on another page is left alone, since it may hold picks that are not saved. */
async function openPool(poolId: string) {
  const path = `/pools/${encodeURIComponent(poolId)}`;
  const windows = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const showing = windows.find(({ url }) => new URL(url).pathname === path);
  await (showing ? showing.focus() : self.clients.openWindow(`${path}#picks`));
}

/** A push service may replace a subscription. Only a session that asked for pushes takes it up. */
async function renewSubscription() {
  const response = await fetch('/api/reminders');
  const { pushKey, pushEndpoint } = (await response.json()) as PushSettings;
  if (!pushEndpoint) return;
  const options = { userVisibleOnly: true, applicationServerKey: pushKey };
  await fetch('/api/reminders/push', {
    method: 'PUT',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(await self.registration.pushManager.subscribe(options)),
  });
}

self.addEventListener('install', (event: InstallEvent) => {
  // Calls to the API go straight to the network. One that passed through here as its page closed
  // would be dropped. Where `addRoutes` is missing, they pass through here untouched.
  void event.addRoutes?.({ condition: { urlPattern: '/api/*' }, source: 'network' });
  event.waitUntil(install());
});
self.addEventListener('activate', (event) => event.waitUntil(activate()));
self.addEventListener('push', (event) => {
  if (event.data) event.waitUntil(showReminder(event.data.json() as Reminder));
});
self.addEventListener('pushsubscriptionchange', (event) => event.waitUntil(renewSubscription()));

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(openPool(event.notification.tag));
});

self.addEventListener('fetch', (event) => {
  const { mode, url } = event.request;
  if (mode === 'navigate' && !new URL(url).pathname.startsWith('/api/'))
    event.respondWith(loadPage(event.request));
  else if (new URL(url).pathname === OFFLINE_SCRIPT)
    event.respondWith(caches.match(OFFLINE_SCRIPT).then((kept) => kept ?? fetch(event.request)));
});
