import { expect } from '@playwright/test';
import { balance, button, card, expectToast, field } from './pages.ts';

export async function startPool(page, type, name = `${type} pool`) {
  await field(page, 'Pool Type').selectOption({ label: type });
  await field(page, 'Pool Name').fill(name);
}

/** Submits the create form, and returns the pool that it opens. */
export async function finishPool(page, creator) {
  await button(page, 'Create Lightning Pool').click();
  await expectToast(page, 'Pool Created Successfully');
  const path = `/api${new URL(page.url()).pathname}`;
  return {
    path,
    pool: (await creator.get(path)).pool,
    games: (await creator.get(`${path}/games`)).games,
  };
}

export async function payInvoice(page, confirmation = 'Payment Successful') {
  await button(page, 'Create Lightning Invoice').click();
  await button(page, 'Pay with Wallet').click();
  await expectToast(page, confirmation);
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

export async function join(page) {
  await button(page, 'Join Pool').click();
  await payInvoice(page);
}

export async function submitPicks(page) {
  await button(page, 'Submit All Picks').click();
  await expectToast(page, 'Picks Submitted!');
}

/** Agrees if the form asks first. With `question`, it must ask, and in those words. */
export async function processResults(page, question) {
  const process = button(page, /^Process (.* Results|Scores|Answers)$/);
  const dialog = page.getByRole('dialog');
  await process.click();
  if (question) await expect(dialog).toContainText(question);
  const done = process.and(page.locator('[aria-disabled]'));
  await expect(dialog.or(done)).toBeVisible();
  if (await dialog.isVisible())
    await button(dialog, /^(End the Pool|Lock and Process|(Send|Correct) Results)$/).click();
  await expect(done).toBeVisible();
  await expectToast(page, /esults processed successfully!/);
}

export async function expectPrize(page, winner, prize) {
  await expect(card(page, 'Pool champion')).toContainText(
    new RegExp(`${winner.username}.*${prize}`),
  );
  await expect(balance(page)).toHaveText(prize);
}

export async function confirmWithdrawal(page) {
  await button(page, 'Withdraw').click();
  await button(page.getByRole('dialog', { name: 'Confirm Withdrawal' }), /^Send /).click();
}
