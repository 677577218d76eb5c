/** A player can turn each of these kinds of mail off by itself. */
export const MAIL_KINDS = ['reminders', 'recaps', 'security'] as const;
export type MailKind = (typeof MAIL_KINDS)[number];

export const MAIL_KIND_NAMES: Record<MailKind, string> = {
  reminders: 'pick reminders',
  recaps: 'weekly recaps',
  security: 'security notices',
};
