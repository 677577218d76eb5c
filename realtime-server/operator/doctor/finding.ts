/** A `fault` makes the set-up unfit. It and a `caution` each say what to do. */
export interface Finding {
  verdict: 'ok' | 'caution' | 'fault';
  message: string;
}

const finding =
  (verdict: Finding['verdict']) =>
  (message: string): Finding => ({ verdict, message });
export const ok = finding('ok');
export const caution = finding('caution');
export const fault = finding('fault');
