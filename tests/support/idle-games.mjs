// Random idle games and scripts, the same for the same seed. A game is a chain of resources with
// traps mixed in at random; it is valid, and most such games can be won.

function dice(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  const unit = () => {
    state = (state + 0x6d2b79f5) | 0;
    let bits = Math.imul(state ^ (state >>> 15), state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  };
  return {
    chance: (share) => unit() < share,
    pick: (list) => list[Math.floor(unit() * list.length)],
    whole: (low, high) => low + Math.floor(unit() * (high - low + 1)),
    size: (low, high) => tidy(low * (high / low) ** unit()),
  };
}

const tidy = (number) => Number(number.toPrecision(2));

class Maker {
  constructor(seed) {
    this.dice = dice(seed);
    this.game = { id: `random-${seed}`, title: `Random ${seed}` };
    for (const list of ['resources', 'actions', 'buildings', 'crafts', 'upgrades', 'lose']) {
      this.game[list] = [];
    }
    // How much of each resource comes in a second, soon after it is first made.
    this.flow = {};
    this.seasons = [];
  }

  price(resource, low, high) {
    return { [resource]: tidy(this.flow[resource] * this.dice.size(low, high)) };
  }

  earlier() {
    return this.dice.pick(Object.keys(this.flow));
  }

  cost(low, high) {
    const first = this.price(this.earlier(), low, high);
    return this.dice.chance(0.5) ? { ...this.price(this.earlier(), low, high), ...first } : first;
  }

  unlock() {
    const { game, dice } = this;
    const kinds = [
      () => undefined,
      () => ({ earned: this.price(this.earlier(), 10, 80) }),
      () => ({ resources: this.price(this.earlier(), 5, 25) }),
      () =>
        game.buildings[0] && { buildings: { [dice.pick(game.buildings).id]: dice.whole(1, 4) } },
      () => game.upgrades[0] && { upgrades: [dice.pick(game.upgrades).id] },
      () => ({ done: { [dice.pick([...game.actions, ...game.crafts]).id]: dice.whole(2, 8) } }),
    ];
    return dice.pick(kinds)();
  }

  seasonal(share) {
    if (!this.seasons.length || !this.dice.chance(share)) return undefined;
    return { [this.dice.pick(this.seasons)]: 2, [this.dice.pick(this.seasons)]: 0 };
  }

  building(id, fields) {
    const cost = this.cost(12, 50);
    const costRatio = this.dice.size(1.12, 1.4);
    this.game.buildings.push({ id, cost, costRatio, unlock: this.unlock(), ...fields });
    if (!fields.produces || !this.dice.chance(0.6)) return;
    const effect = { productionMultiplier: { [id]: this.dice.whole(2, 3) } };
    const unlock = { buildings: { [id]: this.dice.whole(1, 5) } };
    this.game.upgrades.push({ id: `better-${id}`, cost: this.cost(60, 250), effect, unlock });
  }

  source(id, flow, suffix = '') {
    const { dice, game } = this;
    const input = this.earlier();
    const lump = (seconds) => ({ [id]: tidy(flow * seconds) });
    const name = `${id}${suffix}`;
    const kind = dice.pick(['consumer', 'consumer', 'worker', 'craft', 'trip', 'tool', 'free']);
    const leavesAfter = dice.chance(0.4) ? dice.whole(5, 30) : undefined;
    const works = { produces: lump(0.5), seasonal: this.seasonal(0.5) };
    if (kind === 'consumer') {
      this.building(`${name}-mill`, {
        ...works,
        consumes: this.price(input, 0.3, 1.5),
        leavesAfter,
      });
    } else if (kind === 'worker') {
      this.building(`${name}-hand`, { ...works, upkeep: this.price(input, 0.1, 0.5), leavesAfter });
    } else if (kind === 'free') {
      this.building(`${name}-farm`, works);
    } else if (kind === 'tool') {
      const tool = `${name}-tool`;
      game.resources.push({ id: tool, cap: dice.whole(3, 12), start: dice.whole(0, 2) });
      game.crafts.push({ id: `make-${tool}`, cost: this.cost(6, 20), gives: { [tool]: 1 } });
      const uses = { [tool]: dice.size(0.03, 0.2) };
      game.actions.push({ id: `get-${name}`, gives: lump(1), uses, seasonal: this.seasonal(0.3) });
    } else {
      const craft = { id: `make-${name}`, cost: this.cost(6, 25), gives: lump(15) };
      craft.unlock = this.unlock();
      if (this.seasons.length && dice.chance(0.25)) craft.inSeason = [dice.pick(this.seasons)];
      if (kind === 'trip') {
        if (!game.buildings.some((building) => building.id === 'cart')) this.building('cart', {});
        Object.assign(craft, { takes: dice.size(15, 120), vehicle: 'cart', gives: lump(30) });
      }
      game.crafts.push(craft);
    }
  }

  resource(id, flow) {
    const { dice, game } = this;
    const resource = { id };
    game.resources.push(resource);
    if (dice.chance(0.25)) resource.decay = dice.size(0.001, 0.04);
    if (dice.chance(0.12)) resource.drain = tidy(flow * dice.size(0.05, 0.3));
    if (!dice.chance(0.6)) {
      this.flow[id] = flow;
      return;
    }
    const capBonus = { [id]: tidy(flow * dice.size(120, 400)) };
    resource.cap = id !== 'r0' && dice.chance(0.25) ? 0 : tidy(flow * dice.size(70, 150));
    if (resource.cap > 0) this.flow[id] = flow;
    if (dice.chance(0.2)) {
      game.resources.push({ id: `${id}-jar`, capBonus: { [id]: tidy(capBonus[id] / 4) } });
      game.crafts.push({
        id: `make-${id}-jar`,
        cost: this.cost(8, 25),
        gives: { [`${id}-jar`]: 1 },
      });
    } else {
      this.building(`${id}-store`, { capBonus, unlock: undefined });
    }
    this.flow[id] = flow;
  }

  danger() {
    const { dice, game } = this;
    const id = dice.pick(Object.keys(this.flow).slice(0, 2));
    const resource = game.resources.find((each) => each.id === id);
    const season = this.seasons.at(-1);
    const drain = tidy(this.flow[id] * dice.size(0.3, 2));
    resource.drain = { [season]: drain };
    const when = { season, below: this.price(id, 1, 8), year: dice.pick([undefined, 1, 2]) };
    game.lose.push({ when, graceSeconds: dice.pick([0, 5, 20]), message: `No ${id} left.` });
  }

  make() {
    const { dice, game } = this;
    if (dice.chance(0.6)) {
      this.seasons = ['first', 'second', 'third', 'fourth'].slice(0, dice.whole(2, 4));
      const seasons = this.seasons.map((id, i) => ({ id, seconds: dice.size(i ? 20 : 150, 240) }));
      game.calendar = { loop: true, seasons };
    }
    const rests =
      this.seasons.length && dice.chance(0.5) ? { [this.seasons.at(-1)]: 0 } : undefined;
    game.actions.push({ id: 'get-r0', gives: { r0: 1 }, seasonal: rests });
    this.resource('r0', 1.5);
    this.building('r0-farm', {
      cost: { r0: 10 },
      produces: { r0: 0.4 },
      seasonal: rests,
      unlock: undefined,
    });
    const tiers = dice.whole(2, 5);
    for (let tier = 1; tier <= tiers; tier++) {
      const flow = dice.size(0.1, 2);
      this.source(`r${tier}`, flow);
      this.resource(`r${tier}`, flow);
      if (dice.chance(0.4)) {
        const id = this.earlier();
        this.source(id, this.flow[id] * 3, `-${tier}`);
      }
    }
    if (this.seasons.length && dice.chance(0.6)) this.danger();
    const cost = { ...this.cost(200, 900), ...this.price(`r${tiers}`, 300, 1500) };
    for (const { id, decay } of game.resources) {
      if (decay && cost[id]) cost[id] = Math.min(cost[id], tidy((4 * this.flow[id]) / decay));
    }
    const inSeason =
      this.seasons.length && dice.chance(0.4) ? [dice.pick(this.seasons)] : undefined;
    game.upgrades.push({ id: 'goal', cost, unlock: this.unlock(), inSeason });
    game.goal = { upgrade: 'goal' };
    return JSON.parse(JSON.stringify(game));
  }
}

export const randomGame = (seed) => new Maker(seed).make();

/** Commands at random, many of which will be refused. */
export function randomScript(game, seed, count) {
  const { pick, whole, size } = dice(seed);
  const any = (list) => pick(list ?? [])?.id ?? 'nothing';
  const commands = [
    () => `click ${any(game.actions)} ${whole(1, 150)}`,
    () => `click ${any(game.actions)} ${whole(1, 150)}`,
    () => `buy ${any(game.buildings)} ${pick([1, 2, 'max'])}`,
    () => `buy ${any(game.buildings)}`,
    () => `buy ${any(game.upgrades)}`,
    () => `craft ${any(game.crafts)} ${whole(1, 4)}`,
    () => `switch ${any(game.buildings)} ${whole(0, 9)}`,
    () => `${pick(['wait', 'wait', 'away'])} ${size(0.1, 30)}`,
  ];
  return `${Array.from({ length: count }, () => pick(commands)()).join('\n')}\n`;
}

/** The best seconds known at pace 3: ours for the traps, and those that came with the cases. */
export const bestTimes = {
  traps: {
    'borrowed-time': 1068,
    caravans: 1220,
    'cursed-gifts': 672,
    eclipse: 1312,
    embers: 560,
    exchange: 4709,
    expedition: 1720,
    'fresh-fish': 537,
    heirlooms: 356,
    'hungry-kilns': 927,
    'ice-harvest': 595,
    jars: 675,
    'last-axe': 806,
    lightning: 578,
    'long-haul': 50288,
    'one-summer': 570,
    rations: 1095,
    'seed-corn': 693,
    smog: 681,
    stove: 762,
    wages: 1134,
  },
  cases: {
    orchard: 52,
    moonbakery: 239,
    giantbarber: 1017,
    dormouse: 1691,
    snailmail: 1012,
    saturnscarf: 7566,
  },
};
