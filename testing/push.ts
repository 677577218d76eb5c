import { createDecipheriv, createECDH, hkdfSync, randomBytes, randomUUID } from 'node:crypto';

const derive = (secret, salt, info, bytes) =>
  Buffer.from(hkdfSync('sha256', secret, salt, info, bytes));

/** A browser's half of Web Push. It decrypts by RFC 8291, without the library that encrypts. */
export function newBrowser(hostname = 'push.test') {
  const curve = createECDH('prime256v1');
  const [ownKey, auth] = [curve.generateKeys(), randomBytes(16)];

  function decrypt(body) {
    const salt = body.subarray(0, 16);
    const senderKey = body.subarray(21, 21 + body[20]);
    const info = Buffer.concat([Buffer.from('WebPush: info\0'), ownKey, senderKey]);
    const secret = derive(curve.computeSecret(senderKey), auth, info, 32);
    const cipher = createDecipheriv(
      'aes-128-gcm',
      derive(secret, salt, 'Content-Encoding: aes128gcm\0', 16),
      derive(secret, salt, 'Content-Encoding: nonce\0', 12),
    ).setAuthTag(body.subarray(-16));
    const padded = Buffer.concat([
      cipher.update(body.subarray(21 + body[20], -16)),
      cipher.final(),
    ]);
    return JSON.parse(padded.subarray(0, padded.lastIndexOf(2)).toString());
  }

  const keys = { p256dh: ownKey.toString('base64url'), auth: auth.toString('base64url') };
  return { subscription: { endpoint: `https://${hostname}/push/${randomUUID()}`, keys }, decrypt };
}
