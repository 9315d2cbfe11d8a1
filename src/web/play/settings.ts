import { onDemand } from '../ui/on-demand.js';

export const Settings = onDemand(async () => (await import('./settings-form.js')).SettingsForm);
