// The hub's news of sales and results. The hub tells each once, so it is kept until it is read.
import type { Player } from '../player.ts';
import { readStoredJson, storeJson } from '../storage.ts';
import { say } from '../words.ts';

const MAX_TOASTS = 3;
/** After a longer silence the player was away, and a toast would be lost among the rest. */
const AWAY_MS = 60_000;

export class News {
  private readonly key: string;
  private unread: string[];
  private heardAt = -Infinity;

  constructor(
    private readonly player: Player,
    api: string,
  ) {
    this.key = `playloom:news:${api}`;
    this.unread = readStoredJson<string[]>(this.key) ?? [];
    player.afterFrame.push(() => this.show());
  }

  /** Takes an answer's news. Only the answers that bring the game have any, if only an empty list. */
  take(news?: string[]) {
    if (!news) return;
    const wasAway = Date.now() - this.heardAt > AWAY_MS || document.hidden;
    this.heardAt = Date.now();
    if (!wasAway && news.length <= MAX_TOASTS) {
      for (const text of news) this.player.effects.toast(text, 'good');
    } else if (news.length) {
      this.unread.push(...news);
      storeJson(this.key, this.unread);
    }
  }

  private show() {
    if (!this.unread.length || this.player.dialog || document.hidden) return;
    const lines = this.unread.splice(0);
    storeJson(this.key, undefined);
    this.player.tell(say('online.news'), lines);
  }
}
