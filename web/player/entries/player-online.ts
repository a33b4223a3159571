// For kits that can be played online.
import { online } from '../online/link.ts';
import { start } from '../start.ts';

start({ online });
