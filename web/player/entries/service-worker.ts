// Keeps a copy of one page, for when there is no network. The network comes first, so an update
// arrives with the next visit. Saves are in the page's own storage, which this never touches.

interface LastingEvent extends Event {
  waitUntil(work: Promise<unknown>): void;
}

interface FetchEvent extends LastingEvent {
  request: Request;
  respondWith(response: Promise<Response>): void;
}

/** A network that is slower than this gives way to the copy. */
const PATIENCE_MS = 4000;

const page = new URL(location.href).searchParams.get('page') ?? './';
const withoutIndex = (url: string) =>
  new URL(url, location.href).pathname.replace(/index\.html$/, '');
const openCache = () => caches.open(`playloom:${withoutIndex(page)}`);

async function refresh(request: Request) {
  const response = await fetch(request, { cache: 'no-cache' });
  const cache = await openCache();
  // A full disk must not keep the page from opening.
  if (response.ok && !response.redirected) await cache.put(page, response.clone()).catch(() => {});
  return response;
}

async function answer(fresh: Promise<Response>) {
  const copy = await (await openCache()).match(page, { ignoreVary: true });
  if (!copy) return fresh;
  const late = new Promise<Response>((done) => setTimeout(() => done(copy), PATIENCE_MS));
  const sound = fresh.then((response) => (response.status < 500 ? response : copy));
  return Promise.race([sound.catch(() => copy), late]);
}

addEventListener('install', (event) => {
  (event as LastingEvent).waitUntil(refresh(new Request(page)));
});

addEventListener('fetch', (any) => {
  const event = any as FetchEvent;
  const { request } = event;
  if (request.mode !== 'navigate' || withoutIndex(request.url) !== withoutIndex(page)) return;
  const fresh = refresh(request);
  event.waitUntil(fresh.catch(() => {}));
  event.respondWith(answer(fresh));
});

export {};
