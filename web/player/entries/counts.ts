// A script of its own, which only a hub's page of a game with `stats` carries.
import { Counts } from '../counts.ts';

window.playloomExtension = (player) => new Counts(player);
