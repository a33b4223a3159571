// Asks the browser to keep its storage, and tells the player where it may not.
import type { Player } from '../player.ts';
import { readStored, store } from '../storage.ts';

const TOLD_KEY = 'playloom:told-of-clearing';

/** Every browser on an iPhone is Safari within. A game on the home screen is spared. */
const clearsUnvisitedSites = () =>
  /^(?!.*Chrom).*AppleWebKit.*Safari/.test(navigator.userAgent) &&
  !matchMedia('(display-mode: standalone)').matches;

export class Durability {
  /** The browser may clear a site that has not been visited for a week. */
  isAtRisk = false;
  private hasAsked = false;

  constructor(private readonly player: Player) {}

  /** Call when there is progress to lose, as some browsers put the question to the player. */
  async ask() {
    if (this.hasAsked) return;
    this.hasAsked = true;
    const isKept = await navigator.storage?.persist?.().catch(() => false);
    this.isAtRisk = !isKept && clearsUnvisitedSites();
    if (!this.isAtRisk || readStored(TOLD_KEY)) return;
    this.player.notify('clearing', {
      text: 'page.may_forget',
      action: { text: 'page.get_code', command: '!export' },
      onClose: () => {
        store(TOLD_KEY, '1');
        this.player.notify('clearing');
      },
    });
  }
}
