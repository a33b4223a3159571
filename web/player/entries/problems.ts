// For a game that has never loaded.
import { followAuthor } from '../author.ts';
import { readPageData } from '../data.ts';

followAuthor(readPageData());
