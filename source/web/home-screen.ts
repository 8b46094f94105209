import { element } from './elements.ts';

/**
 * Lets a phone add the page to its Home Screen, with the game's name and icon. The manifest is made here because it
 * must hold the page's whole address, which is not known when the page is built.
 */
export function offerHomeScreen(): void {
  if (location.protocol === 'file:') return;
  const manifest = {
    name: document.title,
    // A friend's link is left out, or the icon would open that race every time.
    start_url: location.origin + location.pathname,
    display: 'standalone',
    background_color: '#121212',
    icons: [{ src: element('icon', HTMLLinkElement).href, sizes: '512x512', type: 'image/png' }],
  };
  const href = `data:application/manifest+json,${encodeURIComponent(JSON.stringify(manifest))}`;
  document.head.append(Object.assign(document.createElement('link'), { rel: 'manifest', href }));
}
