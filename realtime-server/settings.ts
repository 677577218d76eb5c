import { chooseBackend, type SettingsWithBackend } from './money/lightning/registry.ts';
import { readSiteSettings, type Variables } from './platform/settings.ts';

export function readSettings(variables: Variables): SettingsWithBackend {
  const lightning = chooseBackend(variables);
  const site = readSiteSettings(variables, { practice: lightning.name === 'practice' });
  return { ...site, lightning };
}
