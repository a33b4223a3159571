// Tells the hub which milestones are reached and how levels end, unless the player refuses.
import type { Player } from './player.ts';
import { readStoredJson, storeJson } from './storage.ts';

/** One answer holds for every game of the hub. */
const ANSWER_KEY = 'playloom:counts';
const START = 'reached:game:start';
const LOOK_EVERY_MS = 1000;
const SEND_EVERY_MS = 10_000;
/** What the hub takes in one request. */
const MAX_EVENTS = 100;
const MAX_OF_AN_EVENT = 20;

type Tally = Record<string, number>;

/** What this browser remembers of one game. Of this, only `unsent` ever leaves it. */
interface Progress {
  /** Which of the game's sets of rules it is about. */
  board: number;
  /** The milestones that have been counted, so that none is counted twice. */
  reached: string[];
  unsent: Tally;
}

/** A value in storage, which other tabs share, or in memory if storage is blocked. */
class Kept<Value> {
  private unstored?: Value;

  constructor(private readonly key: string) {}

  get value() {
    return this.unstored ?? readStoredJson<Value>(this.key);
  }

  set value(value: Value | undefined) {
    this.unstored = storeJson(this.key, value) ? undefined : value;
  }
}

export class Counts {
  private readonly answer = new Kept<boolean>(ANSWER_KEY);
  private readonly kept: Kept<Progress>;
  /** How the game stood at the last look: see `milestones` in src/wasm/player.c. */
  private seen: { loads: number; events: string[] };
  private revision?: number;

  constructor(private readonly player: Player) {
    this.kept = new Kept(`${ANSWER_KEY}:${player.data.api}`);
    this.seen = player.module.json('milestones');
    const { globalPrivacyControl } = navigator as { globalPrivacyControl?: boolean };
    if (globalPrivacyControl || !this.isOn) this.kept.value = undefined;
    // The page may be a copy that the browser has saved.
    if (globalPrivacyControl || !location.protocol.startsWith('http')) return;
    this.ask();
    player.afterFrame.push(() => player.frame.revision !== this.revision && this.look());
    setInterval(() => this.look(), LOOK_EVERY_MS);
    setInterval(() => this.send(), SEND_EVERY_MS);
    addEventListener('online', () => this.send());
    addEventListener('pagehide', () => this.send());
    document.addEventListener('visibilitychange', () => document.hidden && this.send());
  }

  private get isOn() {
    return this.answer.value !== false;
  }

  private ask() {
    const { player } = this;
    player.commands.set('counts', (choice) => this.choose(choice === 'on'));
    player.moreSettings = (say) => [
      {
        ...{ type: 'field', mode: 'switch', key: 'menu-counts', text: say('page.counts_switch') },
        command: '!counts',
        selected: this.isOn,
      },
    ];
    if (this.answer.value !== undefined) return;
    player.notify('counts', {
      text: 'page.counts_notice',
      action: { text: 'page.counts_refuse', command: '!counts off' },
      onClose: () => this.choose(this.isOn),
    });
    addEventListener('click', (event) => this.answerThroughDialog(event), true);
  }

  /** A game may open with a dialog, which would keep clicks from the notice behind it. */
  private answerThroughDialog(event: MouseEvent) {
    if (!(event.target instanceof HTMLDialogElement)) return;
    const isUnder = (element: Element) => {
      const { left, right, top, bottom } = element.getBoundingClientRect();
      return event.x >= left && event.x <= right && event.y >= top && event.y <= bottom;
    };
    const button = [...document.querySelectorAll('[data-key=notice-counts] button')].find(isUnder);
    if (!button || isUnder(event.target)) return;
    event.stopPropagation();
    this.choose(this.isOn && button.matches('.pl-close'));
  }

  private choose(isOn: boolean) {
    this.answer.value = isOn;
    if (!isOn) this.kept.value = undefined;
    this.player.notify('counts');
  }

  private get progress(): Progress {
    const board = this.player.data.board ?? 0;
    const { value } = this.kept;
    return value?.board === board ? value : { board, reached: [], unsent: {} };
  }

  private look() {
    const { module, autosave, frame } = this.player;
    if (autosave.halt) return;
    const before = this.seen;
    this.seen = module.json('milestones');
    this.revision = frame.revision;
    if (!this.isOn) return;
    const { progress } = this;
    const isNew = (event: string) =>
      before.loads === this.seen.loads && !before.events.includes(event);
    // A game that began on other rules, or uncounted, would bring milestones without their start.
    const isFollowed =
      progress.reached.includes(START) || (this.seen.events.includes(START) && isNew(START));
    const isMilestone = (event: string) => event.startsWith('reached:');
    const events = this.seen.events.filter((event) =>
      isMilestone(event) ? isFollowed && !progress.reached.includes(event) : isNew(event),
    );
    progress.reached.push(...events.filter(isMilestone));
    this.add(progress, Object.fromEntries(events.map((event) => [event, 1])));
  }

  private add(progress: Progress, changes: Tally) {
    const { unsent } = progress;
    for (const [event, change] of Object.entries(changes)) {
      unsent[event] = (unsent[event] ?? 0) + change;
      if (unsent[event] <= 0) delete unsent[event];
    }
    if (Object.keys(changes).length) this.kept.value = progress;
  }

  /** A batch leaves storage before it is sent, so that a reload or another tab cannot repeat it. */
  private async send() {
    this.look();
    const { progress } = this;
    const batch = Object.entries(progress.unsent).slice(0, MAX_EVENTS);
    if (!batch.length || !this.isOn || !navigator.onLine) return;
    const times = (sign: number) =>
      Object.fromEntries(batch.map(([event, n]) => [event, sign * Math.min(n, MAX_OF_AN_EVENT)]));
    this.add(progress, times(-1));
    const reply = await fetch(`${this.player.data.api}/counts`, {
      method: 'POST',
      body: JSON.stringify({ board: progress.board, counts: times(1) }),
      credentials: 'omit',
      keepalive: true,
    }).catch(() => undefined);
    const mayPassLater = !reply || reply.status === 429 || reply.status >= 500;
    if (mayPassLater && this.isOn) this.add(this.progress, times(1));
  }
}
