// Small idle games for the tests of the page and the studio.

export const HIVE = {
  id: 'hive',
  title: 'Hive',
  resources: [
    { id: 'pollen', name: 'Pollen', startsVisible: true },
    { id: 'honey', name: 'Honey', cap: 500 },
  ],
  actions: [{ id: 'fetch', name: 'Fetch pollen', gives: { pollen: 1 } }],
  buildings: [
    { id: 'bee', name: 'Bee', cost: { pollen: 10 }, costRatio: 1.12, produces: { pollen: 1 } },
    {
      id: 'comb',
      name: 'Comb',
      cost: { pollen: 30 },
      consumes: { pollen: 0.5 },
      produces: { honey: 0.25 },
      unlock: { buildings: { bee: 1 } },
    },
  ],
  upgrades: [{ id: 'queen', name: 'Crown the queen', cost: { honey: 100 } }],
  goal: { upgrade: 'queen', message: 'Long may she buzz.' },
};

/** The hive, beginning with that much pollen. */
export const hiveWith = (start: number) => ({
  ...HIVE,
  resources: [{ ...HIVE.resources[0], start }, HIVE.resources[1]],
});

export const WINTER_HIVE = {
  ...HIVE,
  calendar: {
    loop: true,
    seasons: [
      { id: 'summer', name: 'Summer', seconds: 100 },
      { id: 'winter', name: 'Winter', seconds: 60 },
    ],
  },
  lose: [
    {
      when: { season: 'winter', below: { honey: 1 } },
      graceSeconds: 20,
      message: 'The swarm moves next door.',
    },
  ],
};

/** A phrase in Hebrew letters, one for each Latin one, with its slots left as they are. */
export const inMadeUpLetters = (phrase: string) =>
  phrase.replace(/\{[^{}|:]+[|:}]|[a-z]/gi, (part) =>
    part.length > 1 ? part : String.fromCharCode(0x5d0 + (part.charCodeAt(0) % 27)),
  );
