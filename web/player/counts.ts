// Tells the hub which milestones are reached, if the author asks for that and the player agrees.
import type { Player } from './player.ts';
import { readStored, store } from './storage.ts';

/** One answer holds for every game of the hub. It stays in the browser. */
const ANSWER_KEY = 'playloom:counts';
const SEND_EVERY_MS = 10_000;

export class Counts {
  /** Global Privacy Control: the browser refuses on the player's behalf. */
  readonly isBarred = (navigator as { globalPrivacyControl?: boolean }).globalPrivacyControl;
  /** For when storage is blocked. */
  private answer?: string;

  constructor(private readonly player: Player) {
    if (this.isBarred) return;
    player.module.call('counts');
    player.commands.set('counts-off', () => this.choose(false));
    player.commands.set('counts-toggle', () => this.choose(!this.isOn));
    if (readStored(ANSWER_KEY) === null) {
      player.notify('counts', {
        text: 'page.counts_notice',
        action: { text: 'page.counts_refuse', command: '!counts-off' },
        onClose: () => this.choose(true),
      });
    }
    setInterval(() => this.send(), SEND_EVERY_MS);
    addEventListener('pagehide', () => this.send());
    document.addEventListener('visibilitychange', () => document.hidden && this.send());
  }

  get isOn() {
    return !this.isBarred && (this.answer ?? readStored(ANSWER_KEY)) !== 'no';
  }

  private choose(isOn: boolean) {
    // What was played before a refusal, or during one, is never sent.
    if (isOn !== this.isOn) this.player.module.call('counts');
    const answer = isOn ? 'yes' : 'no';
    this.answer = store(ANSWER_KEY, answer) ? undefined : answer;
    this.player.notify('counts');
  }

  /** A batch that gets lost is not sent again: without an id, the hub could not tell it twice. */
  private send() {
    const { module, data, autosave } = this.player;
    if (autosave.halt?.kind === 'crashed') return;
    const batch = module.json<object | null>('counts');
    if (!batch || !this.isOn) return;
    const body = JSON.stringify({ ...batch, version: Number(data.version) });
    fetch(`${data.api}/counts`, {
      method: 'POST',
      body,
      credentials: 'omit',
      keepalive: true,
    }).catch(() => {});
  }
}
