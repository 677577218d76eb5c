declare global {
  interface Window {
    webln?: { enable(): Promise<unknown>; sendPayment(invoice: string): Promise<unknown> };
  }
}

/** Whatever the browser's wallet says, the server decides whether the invoice was paid. */
export async function payInBrowser(invoice: string) {
  await window.webln?.enable();
  await window.webln?.sendPayment(invoice);
}
