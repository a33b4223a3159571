// For kits that can be played online.
import { start } from '../start.ts';

start({});
