// What lets a page on a site go on a phone's home screen, and open there without a network.
import { element } from './dom.ts';

const TOUCH_ICON_PIXELS = 180;

/** iOS takes no SVG for its home screen, so a site without a PNG has one drawn here. */
async function addTouchIcon(url: string) {
  if (document.querySelector('link[rel=apple-touch-icon]')) return;
  const image = Object.assign(new Image(), { src: url });
  await image.decode();
  const canvas = element('canvas', '');
  canvas.width = canvas.height = TOUCH_ICON_PIXELS;
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  const link = { rel: 'apple-touch-icon', href: canvas.toDataURL() };
  document.head.append(Object.assign(element('link', ''), link));
}

/** `folder` holds the page's manifest, icon and service worker. */
export async function offerInstall(folder: string) {
  if (!location.protocol.startsWith('http')) return;
  // A hub's page lies beside its folder, and a zip's page in it.
  const scope = folder.startsWith('/') ? location.pathname : folder;
  const script = `${folder}service-worker.js?page=${encodeURIComponent(location.pathname)}`;
  // A frame, a private window or plain HTTP may refuse either. The game plays all the same.
  const register = async () => navigator.serviceWorker.register(script, { scope });
  await Promise.allSettled([
    register(),
    'standalone' in navigator && addTouchIcon(`${folder}icon.svg`),
  ]);
}
