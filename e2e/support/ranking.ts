import { expect } from '@playwright/test';
import { button } from './pages.ts';

const handle = (page, name) => button(page, `Move ${name}`);

/** The middles of two rows' handles, once both are on screen. */
async function endsOf(page, from, to) {
  await handle(page, from).evaluate((element) => element.scrollIntoView({ block: 'center' }));
  const boxes = await Promise.all([from, to].map((name) => handle(page, name).boundingBox()));
  return boxes.map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }));
}

const announced = (page, text) => expect(page.locator('[id^=DndLiveRegion]')).toContainText(text);

async function dropAt(page, from, to, drag) {
  const number = await page.getByRole('combobox', { name: `for ${to}` }).inputValue();
  await drag(await endsOf(page, from, to), () => announced(page, `${from} at ${number}.`));
  await announced(page, `Dropped ${from}`);
}

export const dragByMouse = (page, from, to) =>
  dropAt(page, from, to, async ([start, end], arrived) => {
    await page.mouse.move(start.x, start.y);
    await page.mouse.down();
    await page.mouse.move(end.x, end.y, { steps: 5 });
    await arrived();
    await page.mouse.up();
  });

export const dragByTouch = (page, from, to) =>
  dropAt(page, from, to, async ([start, end], arrived) => {
    const devtools = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
    await touch('touchStart', start);
    await touch('touchMove', { x: start.x, y: (start.y + end.y) / 2 });
    await touch('touchMove', end);
    await arrived();
    await touch('touchEnd');
  });

/** One step up or down. */
export async function moveByKeyboard(page, name, key) {
  const number = Number(await page.getByRole('combobox', { name: `for ${name}` }).inputValue());
  await handle(page, name).press('Space');
  await announced(page, `${name} at ${number}.`);
  await page.keyboard.press(key);
  await announced(page, `${name} at ${number + (key === 'ArrowUp' ? 1 : -1)}.`);
  await page.keyboard.press('Space');
  await announced(page, `Dropped ${name}`);
}
