declare global {
  interface Window {
    webln?: { enable(): Promise<unknown>; sendPayment(invoice: string): Promise<unknown> };
  }
}

/** Asks a wallet in the browser to pay, if there is one. The server still decides whether it did. */
export async function payInBrowser(invoice: string) {
  await window.webln?.enable();
  await window.webln?.sendPayment(invoice);
}
