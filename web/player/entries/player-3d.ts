// For kits with the 3D stage.
import { createScene } from '../scene/view.ts';
import { start } from '../start.ts';

start({ scene: createScene });
