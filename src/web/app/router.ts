import type { ComponentType } from 'preact';
import { CATALOGUES } from '../../text/catalogue.js';
import { isAsking } from '../data/players/presence.js';
import Home from '../pages/home/home.js';
import { amendEntry, followHistory } from '../platform/history.js';
import { language, loadMessages, showLanguage } from '../platform/i18n.js';
import { routeOf } from '../platform/link.js';
import { route, type Route, type RouteProps } from '../platform/navigation.js';
import { keptLanguages } from '../platform/offline/kept-language.js';

/**
 * A TV, a projector or a match on one device is nobody's own, so it never asks who is playing. Nor
 * does a pass, which says who is.
 */
const SHARED_SCREEN = /^#\/(pass|watch|party\/screen|(together|turns)(?!\/deck))\//;

export function startRouter(): void {
  followHistory();
  addEventListener('hashchange', () => void follow());
  isAsking.subscribe(() => void follow());
}

async function follow(): Promise<void> {
  tidyAddress();
  const { hash } = location;
  const asks = isAsking.peek();
  const next = await load(hash, asks && !SHARED_SCREEN.test(hash)).catch((): Route => ({
    hash,
    fault: 'unloaded',
  }));
  if (location.hash === hash && isAsking.peek() === asks) route.value = next;
}

/** Every screen gets a clean path, and the address bar a link that is fit to pass on. */
function tidyAddress(): void {
  const to = routeOf(location);
  if (to === location.hash.slice(2) && !location.search.startsWith('?at=')) return;
  amendEntry({}, `${location.pathname}#/${to}`);
}

async function load(hash: string, asks: boolean): Promise<Route> {
  const [, name = '', path = ''] = /^#?\/?([^/]*)\/?(.*)$/s.exec(asks ? 'players' : hash) ?? [];
  const catalogues = name === '' || name === 'play' ? (['core'] as const) : CATALOGUES;
  const [Screen] = await Promise.all([
    screenOf(name),
    loadMessages(catalogues).catch(showKeptLanguage),
  ]);
  return Screen ? { hash, Screen, path } : { hash, fault: 'unknown' };
}

/**
 * Home and Play are looked up first, so that a first card does not wait for the list of all
 * screens.
 */
async function screenOf(name: string): Promise<ComponentType<RouteProps> | undefined> {
  if (name === '') return Home;
  if (name === 'play') return (await import('../modes/bots/play.route.js')).default;
  return (await import('./screens.js')).screens.get(name)?.();
}

/** The device's language may have changed while it was offline. The game then keeps its old one. */
async function showKeptLanguage(error: unknown): Promise<void> {
  const kept = await keptLanguages();
  const other = kept.find((candidate) => candidate !== language.peek());
  if (!other) throw error;
  await showLanguage(other);
}
