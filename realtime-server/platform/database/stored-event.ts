/** The outbox keeps each event in this form. */
export interface StoredEvent {
  seq: number;
  event: string;
  /** Tells apart `*:updated` events about different things, which must not replace each other. */
  subject: string;
  data: unknown;
}
