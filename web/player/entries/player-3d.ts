// For kits with the 3D stage, whether or not they can be played online.
import { online } from '../online/link.ts';
import { createScene } from '../scene/view.ts';
import { start } from '../start.ts';

start({ scene: createScene, online });
