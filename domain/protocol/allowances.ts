/**
 * Signed-in traffic is counted by user. What must be counted by address allows for an office of
 * a thousand people who all arrive at once.
 */
export const ALLOWANCES = {
  userRequests: { points: 1200, duration: 60 },
  visitorRequests: { points: 12_000, duration: 60 },
  registrations: { points: 2000, duration: 3600 },
  /** By address and username together, so that nobody can lock a rival out before a deadline. */
  passwordGuesses: { points: 10, duration: 600 },
  codeGuesses: { points: 10, duration: 600 },
  loginsByAddress: { points: 3000, duration: 600 },
  walletLogins: { points: 3000, duration: 600 },
  seatChanges: { points: 60, duration: 600 },
  copies: { points: 120, duration: 600 },
  staffInvitations: { points: 30, duration: 3600 },
  /** By user, and also by the address that the mail would go to. */
  confirmationMails: { points: 5, duration: 3600 },
  invoices: { points: 120, duration: 600 },
  withdrawals: { points: 60, duration: 600 },
  calendarReads: { points: 60, duration: 600 },
  uploads: { points: 120, duration: 600 },
  exports: { points: 30, duration: 600 },
  chatMessages: { points: 20, duration: 60 },
  announcements: { points: 10, duration: 3600 },
  subscriptions: { points: 600, duration: 60 },
};
