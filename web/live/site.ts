import { PRODUCT_NAME } from '#domain/site-rules.ts';
import { create } from 'zustand';
import type { SiteView } from '#domain/protocol/site.ts';
import { api } from './api.ts';

const RETRY_MS = 3000;

const siteStore = create<{ site?: SiteView }>(() => ({}));

export const useSite = () => siteStore(({ site }) => site);

export function loadSite() {
  api('GET /api/site').then(
    ({ site }) => siteStore.setState({ site }),
    () => siteStore.getState().site ?? setTimeout(loadSite, RETRY_MS),
  );
}

export const useSiteName = () => siteStore(({ site }) => site?.name ?? PRODUCT_NAME);
