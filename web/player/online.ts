// Carries the module's requests to the hub and the answers back, and keeps the player's token.
// What to ask, and when, is decided in src/engine/online.
import type { Player } from './player.ts';
import { readStored, store } from './storage.ts';

interface Errand {
  method: string;
  url: string;
  body?: string;
}

interface Answer {
  /** 0 if the hub was not reached. */
  status: number;
  text: string;
}

/** The members of an answer that concern the page rather than the game. */
interface Signals {
  token?: string;
  version?: number;
  code?: string;
}

const TOKEN_KEY = 'playloom:account';
const PATIENCE_MS = 15_000;
const LONGEST_PAUSE_MS = 8000;
const OFFLINE_COMMANDS = ['restart', 'again', 'import', 'export', 'score'];

const freshKey = () => crypto.getRandomValues(new Uint32Array(4)).join('-');
const pause = (milliseconds: number) => new Promise((done) => setTimeout(done, milliseconds));
const isPassing = ({ status }: Answer) => status === 0 || status === 429 || status > 500;

function signalsOf({ text }: Answer): Signals {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    return {};
  }
}

class Link {
  private token?: string;

  constructor(
    private readonly player: Player,
    api: string,
  ) {
    player.module.call('online_open', [api]);
    player.afterFrame.push(() => this.pump());
    player.commands.set('sign-out', () => this.signOut());
    const token = readStored(TOKEN_KEY);
    if (!token) return;
    this.enter(token);
    // The offline game would show for a moment.
    document.documentElement.classList.add('pl-connecting');
  }

  private enter(token: string) {
    const { autosave, module, commands, effects } = this.player;
    this.token = token;
    autosave.suspend();
    module.call('online_enter');
    for (const name of OFFLINE_COMMANDS) {
      commands.set(name, () => effects.toast('The hub keeps your online game. Sign out for that.'));
    }
  }

  private async signOut() {
    await this.fetch({ method: 'DELETE', url: '/api/tokens' });
    this.leave();
  }

  private leave() {
    if (readStored(TOKEN_KEY) === this.token) store(TOKEN_KEY, null);
    location.reload();
  }

  private async pump() {
    const { module, clock } = this.player;
    const next = module.text('online_next', [], performance.now() / 1000);
    if (!next) return;
    const answer = await this.deliver(JSON.parse(next));
    const { token, version, code } = signalsOf(answer);
    if (code === 'signed-out') return this.leave();
    if (version && String(version) !== this.player.data.version) return location.reload();
    clock.tick();
    module.call('online_answer', [answer.text], answer.status);
    if (token) {
      store(TOKEN_KEY, token);
      this.enter(token);
    }
    this.reveal();
  }

  private reveal() {
    document.documentElement.classList.remove('pl-connecting');
    this.player.draw();
  }

  /** A signed-in player's request is repeated until it is answered. Its key makes that safe. */
  private async deliver(errand: Errand): Promise<Answer> {
    const key = freshKey();
    for (let tries = 1; ; tries++) {
      const answer = await this.fetch(errand, key);
      if (!this.token || !isPassing(answer)) {
        if (tries > 2) this.player.effects.toast('The hub is back.', 'good');
        return answer;
      }
      if (tries === 2) {
        this.player.effects.toast('The hub cannot be reached. Trying again…', 'warn');
        this.reveal();
      }
      await pause(Math.min(250 * 2 ** tries, LONGEST_PAUSE_MS));
    }
  }

  private async fetch({ method, url, body }: Errand, key?: string): Promise<Answer> {
    const headers = new Headers();
    if (this.token) headers.set('Authorization', `Bearer ${this.token}`);
    if (key && method !== 'GET') headers.set('Idempotency-Key', key);
    const signal = AbortSignal.timeout(PATIENCE_MS);
    try {
      const reply = await fetch(url, { method, headers, body, signal, keepalive: !!body });
      return { status: reply.status, text: await reply.text() };
    } catch {
      return { status: 0, text: '' };
    }
  }
}

export function online(player: Player) {
  if (player.data.api) new Link(player, player.data.api);
}
