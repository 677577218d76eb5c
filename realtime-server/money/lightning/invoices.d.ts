// The package ships no types. These are the parts that we call.
declare module 'invoices' {
  export function createUnsignedRequest(request: {
    created_at: string;
    description: string;
    destination: string;
    expires_at: string;
    features: { bit: number }[];
    id: string;
    network: string;
    payment: string;
    tokens: number;
  }): { hash: string; hrp: string; tags: number[] };

  export function parsePaymentRequest(invoice: { request: string }): {
    id?: string;
    description?: string;
    destination: string;
    expires_at: string;
    features: { bit: number }[];
    mtokens?: string;
    network: string;
    payment?: string;
  };

  export function createSignedRequest(request: {
    destination: string;
    hrp: string;
    signature: string;
    tags: number[];
  }): { request: string };
}
