// The package ships no types. These are the parts that we call.
declare module 'web-push' {
  export interface VapidKeys {
    publicKey: string;
    privateKey: string;
  }

  export function generateVAPIDKeys(): VapidKeys;

  export function generateRequestDetails(
    subscription: { endpoint: string; keys: { p256dh: string; auth: string } },
    payload: string,
    options: {
      vapidDetails: VapidKeys & { subject: string };
      TTL: number;
      urgency: 'high';
      topic: string;
    },
  ): { headers: Record<string, string | number>; body: Buffer };
}
