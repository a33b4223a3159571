// Carries the module's requests to the hub and the answers back, through breaks in the network.
// What to ask, and when, is decided in src/engine/online.
import type { Player } from '../player.ts';
import { readStoredJson, storeJson } from '../storage.ts';
import { say, sayRefusal } from '../words.ts';
import { forget, playsOnline, remember, storedToken } from './account.ts';
import { type Answer, carry, freshKey, type HubRequest } from './carrier.ts';
import { News } from './news.ts';

const LONGEST_PAUSE_MS = 8000;
/** An answer that takes longer than this counts as a break. */
const SLOW_MS = 4000;
/** An error of 500 may be the request's own fault, so it is not repeated for ever. */
const TRIES_AFTER_ERROR = 3;
const OFFLINE_COMMANDS = ['restart', 'again', 'undo-restart', 'import', 'export', 'score'];

const pause = (milliseconds: number) => new Promise((done) => setTimeout(done, milliseconds));

const isPassing = ({ status }: Answer, tries: number) =>
  status === 0 || status === 429 || status > 500 || (status === 500 && tries < TRIES_AFTER_ERROR);

const setConnecting = (on: boolean) =>
  document.documentElement.classList.toggle('pl-connecting', on);

class Link {
  /** Set while this game is played online. */
  private token?: string;
  /** Goes up on leaving, so that an answer to an earlier visit is dropped. */
  private visit = 0;
  private isCutOff = false;
  /** Commands that the hub has not answered, from this page or from one that was closed. */
  private unanswered: HubRequest[] = [];
  private isResending = false;
  /** For the commands that are in no request yet. */
  private nextKey = freshKey();
  private readonly unsentKey: string;
  private readonly news: News;
  private readonly offlineCommands: Player['commands'];

  constructor(
    private readonly player: Player,
    private readonly api: string,
  ) {
    this.unsentKey = `playloom:unsent:${api}`;
    this.news = new News(player, api);
    player.afterFrame.push(() => this.pump());
    player.commands.set('sign-out', () => this.signOut());
    player.commands.set('go-online', () => this.goOnline(storedToken()));
    this.offlineCommands = new Map(player.commands);
    addEventListener('offline', () => this.token && this.setCutOff(true));
    addEventListener('online', () => this.unanswered.length || this.setCutOff(false));
    addEventListener('pagehide', () => this.keepUnsent());
    document.addEventListener('visibilitychange', () => this.keepUnsent());
    addEventListener('beforeunload', (event) => {
      if (this.isCutOff && this.unanswered.length) event.preventDefault();
    });
    this.open();
    const token = storedToken();
    if (!token || !playsOnline(api)) return;
    // The offline game would show for a moment.
    setConnecting(true);
    this.enter(token);
    this.resend(readStoredJson<HubRequest[]>(this.unsentKey) ?? []);
  }

  private open() {
    this.player.module.call('online_open', [this.api]);
    this.setCutOff(false);
  }

  private goOnline(token?: string) {
    if (!token) return this.setCutOff(false);
    remember(token, this.api);
    this.enter(token);
  }

  private enter(token: string) {
    const { autosave, module, commands, effects } = this.player;
    this.token = token;
    autosave.suspend();
    module.call('online_enter');
    for (const name of OFFLINE_COMMANDS) {
      commands.set(name, () => effects.toast(say('online.hub_keeps')));
    }
  }

  private signOut() {
    const token = this.token ?? storedToken();
    carry({ method: 'DELETE', url: '/api/tokens' }, token);
    forget(token);
    if (this.token) this.leave();
    else this.setCutOff(false);
  }

  /** Goes back to the game on this device. That needs no network. */
  private leave() {
    const { module, commands } = this.player;
    forget(this.token);
    storeJson(this.unsentKey, undefined);
    this.visit++;
    this.token = undefined;
    this.unanswered = [];
    this.isResending = false;
    for (const name of OFFLINE_COMMANDS) commands.delete(name);
    for (const [name, command] of this.offlineCommands) commands.set(name, command);
    module.call('online_close');
    this.player.notify('elsewhere');
    this.player.reopen();
    this.open();
    setConnecting(false);
    this.player.drawSoon();
  }

  private setCutOff(isCutOff: boolean) {
    this.isCutOff = isCutOff;
    this.player.module.call('online_link', [], storedToken() !== undefined, isCutOff);
    const text = this.unanswered.length ? 'online.unsent' : 'online.unreachable';
    const isHidden = document.documentElement.classList.contains('pl-connecting');
    const action = isHidden
      ? ({ text: 'online.sign_out', command: '!sign-out' } as const)
      : undefined;
    this.player.notify('hub', isCutOff ? { text, action } : undefined);
    if (isCutOff) this.keepUnsent();
  }

  /** Stores what the hub has not answered, for the next visit to send with the same keys. */
  private keepUnsent() {
    if (!this.token) return;
    const script = this.player.module.text('online_unsent');
    const body = JSON.stringify({ script });
    const rest = script
      ? [{ method: 'POST', url: `${this.api}/play`, body, key: this.nextKey }]
      : [];
    const all = [...this.unanswered, ...rest];
    storeJson(this.unsentKey, all.length ? all : undefined);
  }

  private async resend(requests: HubRequest[]) {
    if (!requests.length) return;
    this.isResending = true;
    this.unanswered = [...requests];
    for (const request of requests) {
      const answer = await this.deliver(request);
      if (!answer) return;
      this.unanswered.shift();
      this.keepUnsent();
      if (answer.status >= 400) this.player.effects.toast(sayRefusal(answer.signals), 'bad');
    }
    this.isResending = false;
    this.pump();
  }

  private async pump() {
    const { module, clock } = this.player;
    const next = !this.isResending && module.text('online_next', [], performance.now() / 1000);
    if (!next) return;
    const request: HubRequest = JSON.parse(next);
    const hasCommands = request.method === 'POST' && request.url === `${this.api}/play`;
    request.key = hasCommands ? this.nextKey : freshKey();
    if (hasCommands) {
      this.nextKey = freshKey();
      this.unanswered = [request];
      this.keepUnsent();
    }
    const answer = await this.deliver(request);
    if (!answer) return;
    const { token, version } = answer.signals;
    this.unanswered = [];
    if (version && String(version) !== this.player.data.version) {
      this.keepUnsent();
      return location.reload();
    }
    clock.tick();
    module.call('online_answer', [answer.text], answer.status);
    if (hasCommands) this.keepUnsent();
    if (token) this.goOnline(token);
    if (request.method === 'DELETE' && request.url === '/api/accounts' && answer.status === 204) {
      this.leave();
    }
    const action = { text: 'page.play_here', command: '@online take-over' } as const;
    const isWatching = module.call('online_is_watching');
    this.player.notify('elsewhere', isWatching ? { text: 'online.elsewhere', action } : undefined);
    setConnecting(false);
    this.player.draw();
  }

  /**
   * A signed-in player's request is repeated until it is answered, which its key makes safe.
   * Undefined if the player has been signed out meanwhile.
   */
  private async deliver(request: HubRequest): Promise<Answer | undefined> {
    const { visit, token } = this;
    if (!token) return carry(request);
    const slow = setTimeout(() => visit === this.visit && this.setCutOff(true), SLOW_MS);
    let answer = await carry(request, token);
    let tries = 1;
    clearTimeout(slow);
    // Too many wrong passwords are an answer, not a break.
    const isFinal = () => answer.status === 429 && request.url.startsWith('/api/accounts');
    for (; visit === this.visit && isPassing(answer, tries) && !isFinal(); tries++) {
      this.setCutOff(true);
      await pause(Math.min(250 * 2 ** tries, LONGEST_PAUSE_MS));
      if (visit === this.visit) answer = await carry(request, token);
    }
    if (visit !== this.visit) return undefined;
    if (this.isCutOff) this.setCutOff(false);
    if (tries > 2 && answer.status < 500) this.player.effects.toast(say('online.back'), 'good');
    if (answer.signals.code !== 'signed-out') {
      this.news.take(answer.signals.news);
      return answer;
    }
    this.leave();
    this.player.tell(say('online.expired'), [say('online.expired_help')]);
    return undefined;
  }
}

export function online(player: Player) {
  if (player.data.api && player.data.playsOnline) new Link(player, player.data.api);
}
