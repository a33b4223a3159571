// The 3D stage: draws the scene that C describes, and turns input into its commands.
import { PerspectiveCamera, Scene, Vector3, WebGLRenderer } from 'three';
import { element } from '../dom.ts';
import type { Player, SceneView } from '../player.ts';
import { isTouch } from '../preferences.ts';
import { say } from '../words.ts';
import { Bolt } from './bolt.ts';
import { Desktop } from './desktop.ts';
import { Fingers } from './fingers.ts';
import { Parts, RADIANS, rgb, type Settings } from './parts.ts';
import { atmosphere } from './shading.ts';
import { Sky } from './sky.ts';
import { Solids } from './solids.ts';
import { Steering } from './steering.ts';
import { Terrain } from './terrain.ts';
import { Textures } from './textures.ts';

/** A little longer than a tick, so that what moves never comes to rest between two. */
const GLIDE_SECONDS = 0.05;
const COARSEST = 0.35;

/** Lowers the resolution while frames are slow, and raises it again when they are quick. */
class Resolution {
  private share = 1;
  private seconds = 0;
  private frames = 0;

  judge(frameSeconds: number) {
    this.seconds += frameSeconds;
    if (++this.frames < 4 || this.seconds < 1) return;
    const rate = this.frames / this.seconds;
    if (rate < 26) this.share = Math.max(this.share * (rate < 12 ? 0.6 : 0.85), COARSEST);
    if (rate > 55) this.share = Math.min(this.share * 1.1, 1);
    this.seconds = this.frames = 0;
  }

  ratio = (sharp: boolean) => Math.min(devicePixelRatio, 2) * (sharp ? 1 : this.share);
}

class View implements SceneView {
  private readonly camera = new PerspectiveCamera(70, 1, 0.1, 400);
  private readonly terrain = new Terrain();
  private readonly textures: Textures;
  private readonly solids: Solids;
  private readonly sky: Sky;
  private readonly bolt = new Bolt();
  private readonly scene = new Scene();
  private readonly resolution = new Resolution();
  private readonly gone = new AbortController();
  private readonly steering: Steering;
  private readonly desktop: Desktop;
  private readonly fingers: Fingers;
  private drawnAt = performance.now();
  private glideLeft = 0;
  private settings?: Settings;
  private still = '';

  constructor(
    private readonly renderer: WebGLRenderer,
    private readonly player: Player,
  ) {
    this.textures = new Textures(player.assets);
    this.solids = new Solids(this.textures);
    this.sky = new Sky(this.textures);
    this.scene.add(this.terrain, this.solids, this.bolt.mesh, this.sky);
    const send = (lines: string, loud: boolean) => {
      const refusal = player.input(lines);
      if (refusal && loud) player.effects.toast(refusal, 'bad');
    };
    const release = () => send(this.settings?.controls.release ?? '', false);
    this.steering = new Steering(send);
    this.desktop = new Desktop(renderer.domElement, this.steering, release, this.gone.signal);
    this.fingers = new Fingers(renderer.domElement, this.steering);
    this.camera.rotation.order = 'YXZ';
  }

  update(address: number) {
    const parts = new Parts(this.player.module, address);
    const solids = parts.solids();
    const settings = parts.settings();
    settings.controls.suspended ||= Boolean(this.player.dialog || this.player.autosave.halt);
    const paused = settings.controls.suspended;
    const seconds = (performance.now() - this.drawnAt) / 1000;
    this.drawnAt = performance.now();
    if (settings.seconds !== this.settings?.seconds) this.glideLeft = GLIDE_SECONDS;
    const share = paused || seconds >= this.glideLeft ? 1 : seconds / this.glideLeft;
    this.glideLeft -= seconds;
    if (!paused && !this.settings?.controls.suspended) this.resolution.judge(seconds);
    this.settings = settings;
    const suspended = paused || this.player.replay !== undefined;
    this.steering.follow({ ...settings, controls: { ...settings.controls, suspended } });

    // Behind a menu nothing moves, so the picture is drawn only when something changed it.
    const { clientWidth, clientHeight } = this.renderer.domElement;
    const still = paused
      ? JSON.stringify([
          settings,
          solids.byteLength,
          this.textures.loaded,
          clientWidth,
          clientHeight,
        ])
      : '';
    if (!still || still !== this.still) {
      this.terrain.follow(parts, settings, paused);
      this.solids.follow(solids, settings, share);
      this.sky.follow(settings);
      this.bolt.follow(settings, share);
      this.fit(clientWidth, clientHeight, settings.sharp || paused);
      this.draw(settings, share);
    }
    this.still = still;
    // Commands may move the memory that the scene is in, so they come last.
    this.desktop.follow(isTouch());
    this.fingers.follow(isTouch());
    this.steering.advance(Math.min(seconds, 0.25), settings.seconds);
  }

  dispose() {
    this.gone.abort();
    this.renderer.dispose();
  }

  private fit(width: number, height: number, sharp: boolean) {
    const ratio = this.resolution.ratio(sharp);
    const [across, down] = [width, height].map((size) => Math.max(Math.round(size * ratio), 1));
    const canvas = this.renderer.domElement;
    if (canvas.width === across && canvas.height === down) return;
    this.renderer.setSize(across, down, false);
    this.camera.aspect = across / down;
    this.camera.fov = across < down ? 90 : 68;
    this.camera.updateProjectionMatrix();
  }

  private draw(settings: Settings, share: number) {
    const { camera, steering } = this;
    const eye = new Vector3(...settings.eye);
    const climb = eye.y - camera.position.y;
    const leapt = eye.distanceTo(camera.position) > 5;
    camera.position.lerp(eye, leapt ? 1 : share);
    // A step up takes one tick in the game, and a little longer for the eye.
    if (!leapt && share < 1 && climb > 0) camera.position.y -= climb * share * 0.55;
    const shake = () => (Math.random() - 0.5) * settings.shake;
    const pitch = steering.pitch + settings.tilt + shake();
    camera.rotation.set(
      pitch * RADIANS,
      -(steering.yaw + shake()) * RADIANS,
      settings.roll * RADIANS,
    );
    const { time, reach, sky, horizon } = atmosphere;
    const gap = settings.seconds - time.value;
    time.value += gap * (Math.abs(gap) > 1 ? 1 : share);
    reach.value = settings.fog;
    sky.value.set(...rgb(settings.sky));
    horizon.value.set(...rgb(settings.horizon));
    this.renderer.render(this.scene, camera);
  }
}

/** Smoothed edges cost too much where the processor does the drawing. */
function hasGraphicsCard() {
  const context = document.createElement('canvas').getContext('webgl2');
  const about = context?.getExtension('WEBGL_debug_renderer_info');
  const name = about ? String(context?.getParameter(about.UNMASKED_RENDERER_WEBGL)) : '';
  context?.getExtension('WEBGL_lose_context')?.loseContext();
  return !/swiftshader|llvmpipe|software/i.test(name);
}

export function createScene(holder: HTMLElement, player: Player): SceneView {
  const canvas = element('canvas', '');
  const context = canvas.getContext('webgl2', { alpha: false, antialias: hasGraphicsCard() });
  if (!context) {
    const notice = element('p', 'pl-scene-fault', say('page.no_3d'));
    notice.role = 'alert';
    document.querySelector('.pl-root')?.after(notice);
    document.documentElement.dataset.webgl = 'missing';
    return { update() {}, dispose: () => notice.remove() };
  }
  holder.append(canvas);
  return new View(new WebGLRenderer({ canvas, context }), player);
}
