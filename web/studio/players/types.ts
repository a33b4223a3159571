// What src/playtest/players.c writes.

/** `low` and `high` are the ends of its 95 % interval. */
export interface Share {
  count: number;
  total: number;
  low: number;
  high: number;
}

export interface Compared {
  kind: string;
  id: string;
  name: string;
  people: Share;
  bot: Share;
  botReached: boolean;
  botTime: string | null;
  partsMost: boolean;
}

export interface Comparison {
  players: number;
  headline: string;
  levels: Compared[];
  milestones: Compared[];
}
