import { api } from '#web/live/api.ts';

export const canPush = () =>
  'serviceWorker' in navigator && 'PushManager' in window && 'Notification' in window;

export async function heldSubscription() {
  if (!canPush()) return undefined;
  const worker = await navigator.serviceWorker.getRegistration();
  return worker?.pushManager.getSubscription().catch(() => undefined);
}

/** This resolves to whether the user allowed it. Safari refuses to ask unless a tap began it. */
export async function startPush(pushKey: string) {
  if ((await Notification.requestPermission()) !== 'granted') return false;
  await navigator.serviceWorker.register('/service-worker.js');
  const { pushManager } = await navigator.serviceWorker.ready;
  // A leftover subscription may be for another key, or gone from its push service.
  await (await pushManager.getSubscription())?.unsubscribe();
  const made = await pushManager.subscribe({
    userVisibleOnly: true,
    applicationServerKey: pushKey,
  });
  const { p256dh = '', auth = '' } = made.toJSON().keys ?? {};
  await api('PUT /api/reminders/push', {
    body: { endpoint: made.endpoint, keys: { p256dh, auth } },
  });
  return true;
}

export async function stopPush() {
  await api('DELETE /api/reminders/push');
  // The site has stopped sending, whether or not the push service can be told.
  await (await heldSubscription())?.unsubscribe().catch(() => undefined);
}
