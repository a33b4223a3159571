// For kits with the 3D stage.
import { start } from '../start.ts';

start({});
