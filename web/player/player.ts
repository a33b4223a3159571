// The page's loop: input and time go into the module, and frames come out.
import { h, render } from 'preact';
import { Assets } from './assets.ts';
import { freshSeed } from './bytes.ts';
import { Clock } from './clock.ts';
import type { PageData } from './data.ts';
import type { PageDialog } from './dialogs/standard.tsx';
import { element } from './dom.ts';
import { Effects } from './effects.ts';
import type { Confirm, Frame, Timer, Widget } from './frame.ts';
import { holdFocus } from './input/focus.ts';
import { Guard } from './input/guard.ts';
import { keepKeysInFrame } from './input/keys.ts';
import { listenForShortcuts } from './input/shortcuts.ts';
import { listenForTouches } from './input/touches.ts';
import type { Module } from './module.ts';
import type { Notice } from './notices.tsx';
import { Page } from './page.tsx';
import { isTouch, Preferences } from './preferences.ts';
import { Replay } from './replay.ts';
import { Autosave } from './saves/autosave.ts';
import { Speaker } from './speaker.ts';
import { Tooltip } from './tooltip.ts';
import type { PlainKey } from './words.ts';

/** What draws a PL_SCENE widget. */
export interface SceneView {
  /** Called for each frame, with the pl_scene's address in `player.module.memory`. */
  update(address: number): void;
  dispose(): void;
}

/** What only some kits' pages carry. */
export interface Parts {
  /** Puts its canvas in `holder`, which fills the widget. */
  scene?: (holder: HTMLElement, player: Player) => SceneView;
  /** Called once, after the save is loaded and before the first frame. */
  online?: (player: Player) => void;
}

/** A kit that does not run while away is not given a long stall all at once. */
const LONGEST_STEP_SECONDS = 2;

/** At this many frames a second, input can wait for the next one. */
const SMOOTH_RATE = 20;

/** Without it, the root's colours have to be told of a scheme that a kit sets on the body. */
const hasLightDark = CSS.supports('color', 'light-dark(red, red)');
const schemeOfBody = () => getComputedStyle(document.body).colorScheme;

export class Player {
  readonly assets: Assets;
  readonly preferences: Preferences;
  readonly speaker: Speaker;
  readonly effects: Effects;
  readonly autosave: Autosave;
  readonly clock = new Clock((seconds, away) => this.elapse(seconds, away));
  replay?: Replay;
  /** What "!NAME WORD…" lines do, other than open a standard dialog. */
  readonly commands = new Map<string, (...words: string[]) => void>();
  /** Called after each frame is drawn. */
  readonly afterFrame: (() => void)[] = [];
  readonly notices = new Map<string, Notice>();
  noticesHeight = 0;
  /** Follows the menu's own settings. */
  moreSettings?: (say: (key: PlainKey) => string) => Widget[];
  frame!: Frame;
  dialog?: PageDialog;

  private readonly root = element('div', 'pl-root');
  private readonly guard = new Guard();
  private readonly tooltip = new Tooltip();
  private readonly timers = new Map<string, { timer: Timer; id: number }>();
  private cancelDraw?: () => void;
  private bodyVars?: string;

  constructor(
    readonly data: PageData,
    readonly module: Module,
    readonly parts: Parts,
  ) {
    this.assets = new Assets(data);
    this.preferences = new Preferences(data.unsaved ? undefined : `playloom:${data.kit}.settings`);
    this.speaker = new Speaker(this.assets, this.preferences);
    this.effects = new Effects(this.assets);
    this.autosave = new Autosave(this);
    document.body.prepend(this.root);

    const refusal = module.text(
      'begin',
      [freshSeed(), ...(data.at ? [data.at] : [])],
      data.sandbox,
      data.api ? Number(data.version) : 0,
    );
    if (refusal) throw new Error(refusal);
    for (const line of this.preferences.recall()) module.call('input', [line]);
    if (data.replay) this.replay = new Replay(this, data.replay);
    this.autosave.resume();
    this.listen();
    window.playloomExtension?.(this);
    parts.online?.(this);
    this.draw();
  }

  /** What the player did: a widget's command. Shows a refusal, and gives it. */
  send(lines = ''): string | undefined {
    const refusal = this.input(lines);
    this.draw(true);
    if (refusal) this.effects.toast(refusal, 'bad');
    return refusal;
  }

  /** The same without a toast, drawn with the next frame: for timers and raw input. */
  input(lines: string): string | undefined {
    this.clock.tick();
    if (!(this.frame?.framesPerSecond >= SMOOTH_RATE)) this.drawSoon();
    for (const line of lines.split('\n').filter(Boolean)) {
      if (line.startsWith('!')) {
        this.pageCommand(line.slice(1).split(' '));
      } else if (!this.autosave.halt) {
        const refusal = this.module.text(this.replay ? 'look' : 'input', [line]);
        if (refusal) return refusal;
      }
    }
    return undefined;
  }

  /** Plays a script, and gives what `playloom run` prints. */
  run(script: string): string {
    const result = this.module.text('run', [script]) ?? '';
    this.changed();
    return result;
  }

  restart(seed = freshSeed()) {
    this.module.call('restart', [seed]);
    this.clock.resumeFrom();
    this.dialog = undefined;
    this.changed();
  }

  /** Goes back to the game in storage, after online play. */
  reopen() {
    this.module.call('restart', [freshSeed()]);
    this.clock.resumeFrom();
    this.dialog = undefined;
    this.autosave.resume();
  }

  saveText(): string {
    return this.module.text('save') ?? '';
  }

  /** Replaces the game with a save. Gives why not. */
  load(save: string): string | undefined {
    const before = this.saveText();
    const reason = this.module.text('load', [save]);
    if (reason) return reason;
    this.autosave.keepReplaced(before);
    this.clock.resumeFrom();
    this.dialog = undefined;
    this.changed();
    return undefined;
  }

  show(dialog?: PageDialog) {
    this.clock.tick();
    this.dialog = dialog;
    this.draw(true);
  }

  /** Sends the command if the player agrees to the loss. */
  ask({ question, loss = '', yes = '' }: Confirm, command: string) {
    this.show({ name: 'confirm', words: [question, loss, yes, command] });
  }

  /** Shows a message in a dialog, which the player did not ask for. */
  tell(title: string, lines: string[]) {
    this.dialog = { name: 'message', words: [title, ...lines] };
    this.drawSoon();
  }

  /** Shows a notice under a name or, without one, takes it away. */
  notify(name: string, notice?: Notice) {
    if (notice) this.notices.set(name, notice);
    if (notice || this.notices.delete(name)) this.drawSoon();
  }

  drawSoon() {
    this.cancelDraw?.();
    const request = requestAnimationFrame(() => this.advance());
    this.cancelDraw = () => cancelAnimationFrame(request);
  }

  draw(answersInput = false) {
    this.cancelDraw?.();
    this.cancelDraw = undefined;
    const frame = this.readFrame();
    this.frame = frame;
    // The kit draws from the preferences too, a frame behind.
    if (this.preferences.follow(frame.preferences)) this.drawSoon();
    else this.keepDrawing(frame.framesPerSecond);
    this.dressBody(frame);
    const restoreFocus = holdFocus();
    render(h(Page, { player: this }), this.root);
    restoreFocus();
    this.guard.follow(answersInput);
    for (const event of frame.events) {
      if (event.sound) this.speaker.play(event.sound);
      else this.effects.show(event);
    }
    this.speaker.follow(frame.music);
    this.followTimers(frame.timers);
    this.autosave.follow(frame.revision);
    this.tooltip.refresh();
    for (const listener of this.afterFrame) listener();
  }

  private readFrame(): Frame {
    const { reducedMotion, highContrast } = this.preferences;
    const device = [reducedMotion, highContrast, isTouch(), this.data.api !== undefined];
    const seconds = performance.now() / 1000;
    const height = innerHeight - this.noticesHeight;
    return this.module.json('frame', [], innerWidth, height, seconds, ...device);
  }

  private advance() {
    this.clock.tick();
    this.draw();
  }

  private changed() {
    this.draw();
    this.autosave.save();
  }

  private keepDrawing(framesPerSecond: number) {
    const rate = framesPerSecond || (this.data.ticksPerSecond > 0 ? 10 : 0);
    if (rate <= 0 || document.hidden || this.autosave.halt) return;
    if (rate > 30) {
      this.drawSoon();
      return;
    }
    const timer = setTimeout(() => this.advance(), 1000 / rate);
    this.cancelDraw = () => clearTimeout(timer);
  }

  private elapse(seconds: number, away: boolean) {
    if (this.data.ticksPerSecond === 0 || this.autosave.halt || this.replay) return;
    if (this.data.runsWhileAway) {
      this.module.call('elapse', [], seconds, away);
    } else if (!away && !this.dialog) {
      this.module.call('elapse', [], Math.min(seconds, LONGEST_STEP_SECONDS), false);
    }
  }

  private dressBody({ root }: Frame) {
    const style = root.style ?? '';
    if (document.body.className !== style) document.body.className = style;
    if (!hasLightDark) document.documentElement.dataset.scheme = schemeOfBody();
    if (this.bodyVars !== root.vars) document.body.style.cssText = this.assets.css(root.vars);
    this.bodyVars = root.vars;
  }

  /** A timer that has fired is kept until its key goes, so that it fires once. */
  private followTimers(timers: Timer[]) {
    for (const [key, { id }] of this.timers) {
      if (timers.some((timer) => timer.key === key)) continue;
      clearTimeout(id);
      this.timers.delete(key);
    }
    for (const timer of timers) {
      const fire = () => {
        this.input(this.timers.get(timer.key)?.timer.command ?? '');
        this.draw();
      };
      const id = this.timers.get(timer.key)?.id ?? setTimeout(fire, timer.seconds * 1000);
      this.timers.set(timer.key, { timer, id });
    }
  }

  private pageCommand([name, ...words]: string[]) {
    const command = this.commands.get(name);
    if (command) command(...words);
    else this.dialog = { name, words };
  }

  private listen() {
    this.commands.set('again', () => {
      if (this.replay) return this.replay.rewind();
      this.autosave.keepReplaced(this.saveText());
      this.restart();
    });
    this.commands.set('undo-restart', () => {
      const save = this.autosave.takeReplaced();
      const reason = save && this.load(save);
      if (reason) this.effects.toast(reason, 'bad');
    });
    this.commands.set('toggle', (name) => this.input(this.preferences.toggle(name)));
    this.commands.set('fullscreen', () => {
      if (document.fullscreenElement) document.exitFullscreen();
      else document.documentElement.requestFullscreen?.().catch(() => {});
    });
    listenForShortcuts(this.guard);
    listenForTouches(this.tooltip);
    keepKeysInFrame();
    addEventListener('resize', () => this.drawSoon());
    document.addEventListener('visibilitychange', () => {
      if (!document.hidden) this.autosave.returned();
      this.advance();
      if (document.hidden) this.autosave.saveOnLeaving();
    });
  }
}
