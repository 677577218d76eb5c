// Draws web/public/icons from icon.svg. After changing that: npx tsx scripts/draw-icons.mjs
import fs from 'node:fs';
import { chromium } from '@playwright/test';
import { findChromium } from '#testing/programs.ts';

// Phones cut their own shape from a full square, and Android shows only a badge's outline.
const SQUARE = 'body { background: #f7931a } svg { scale: 0.85 }';
const OUTLINE = 'rect { display: none } path { fill: #fff } svg { scale: 1.3 }';

const ICONS = [
  ['any', 192, ''],
  ['any', 512, ''],
  ['maskable', 512, SQUARE],
  ['apple', 180, SQUARE],
  ['badge', 96, OUTLINE],
];

const svg = fs.readFileSync('web/public/icon.svg', 'utf8');
const browser = await chromium.launch({ executablePath: findChromium() });
const page = await browser.newPage();
for (const [name, size, style] of ICONS) {
  await page.setViewportSize({ width: size, height: size });
  await page.setContent(`<style>body { margin: 0; overflow: hidden } ${style}</style>${svg}`);
  await page.screenshot({ path: `web/public/icons/${name}-${size}.png`, omitBackground: true });
}
await browser.close();
