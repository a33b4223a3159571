// The formats and plural rule of every language that Intl knows, as the table that
// src/engine/words/locale.c reads. The facts are CLDR's; none is written by hand.

const CATEGORIES = { zero: 'z', one: 'o', two: 't', few: 'f', many: 'm', other: 'x' };
const UNITS = { days: 'day', hours: 'hour', minutes: 'minute', seconds: 'second' };
const SCALES = { million: 1e6, billion: 1e9, trillion: 1e12 };
// Trying every region of every language would take seconds, and few have regional formats.
const REGIONAL = [
  'ar',
  'de',
  'en',
  'es',
  'fr',
  'it',
  'ms',
  'nl',
  'pt',
  'ru',
  'sv',
  'ta',
  'ur',
  'zh',
];
const LONGER_TAGS = ['ast', 'ceb', 'chr', 'ckb', 'fil', 'gsw', 'haw', 'kab', 'kok', 'mai', 'yue'];
const VARIANTS = ['es-419', 'sr-Latn', 'zh-Hant', 'uz-Arab', 'pa-Arab'];

const letters = [...'abcdefghijklmnopqrstuvwxyz'];
const pairs = letters.flatMap((first) => letters.map((second) => first + second));
const NUMERIC = new Set(['integer', 'group', 'decimal', 'fraction']);

/** The pattern of a formatted number, with `{n}` for its digits. */
function pattern(parts) {
  const text = parts.map((part) => (NUMERIC.has(part.type) ? '{n}' : part.value)).join('');
  return text.replace(/(\{n\})+/, '{n}');
}

function numbers(tag) {
  const format = new Intl.NumberFormat(tag);
  const parts = format.formatToParts(123456789.5);
  const digits = Array.from({ length: 10 }, (_, digit) => format.format(digit)).join('');
  const groups = parts.filter((part) => part.type === 'integer');
  return {
    decimal: parts.find((part) => part.type === 'decimal').value,
    group: parts.find((part) => part.type === 'group')?.value ?? '',
    digits: digits === '0123456789' ? undefined : digits,
    groupSize: [...(groups.at(-2) ?? groups[0]).value].length,
    minGrouped: format.formatToParts(1000).length > 1 ? 4 : 5,
  };
}

function plurals(tag) {
  const rules = new Intl.PluralRules(tag);
  const of = (values) => values.map((value) => CATEGORIES[rules.select(value)]).join('');
  const used = rules.resolvedOptions().pluralCategories;
  return {
    categories: Object.keys(CATEGORIES)
      .filter((name) => used.includes(name))
      .map((name) => CATEGORIES[name])
      .join(''),
    wholes: of(Array.from({ length: 200 }, (_, value) => value)),
    halves: of([0.5, 1.5, 2.5]),
    large: of([1e6]),
  };
}

function phrases(tag) {
  const list = (type, items) => new Intl.ListFormat(tag, { type }).format(items);
  const styled = (options, value) => new Intl.NumberFormat(tag, options).formatToParts(value);
  const text = {
    'list.and': list('conjunction', ['{first}', '{last}']),
    'list.or': list('disjunction', ['{first}', '{last}']),
    'list.separator': list('conjunction', ['\u0001', '\u0002', '\u0003', '\u0004'])
      .split('\u0002')[1]
      .split('\u0003')[0],
    'number.percent': pattern(styled({ style: 'percent' }, 0.25)),
  };
  for (const [key, unit] of Object.entries(UNITS)) {
    const [one, many] = [1, 25].map((value) =>
      pattern(styled({ style: 'unit', unit, unitDisplay: 'short' }, value)),
    );
    text[`time.${key}`] = one === many ? many : `{n|${one}|${many}}`;
  }
  for (const [key, scale] of Object.entries(SCALES)) {
    const parts = styled({ notation: 'compact', numberingSystem: 'latn' }, 25 * scale);
    // A language that counts in other steps than thousands gets the power of ten.
    const fits = parts.filter((part) => NUMERIC.has(part.type)).map((part) => part.value);
    text[`number.${key}`] = fits.join('') === '25' ? pattern(parts) : `{n}e${Math.log10(scale)}`;
  }
  return { ...text, 'number.quadrillion': '{n}e15', 'number.quintillion': '{n}e18' };
}

function describe(tag) {
  const locale = new Intl.Locale(tag);
  const { direction } = locale.getTextInfo?.() ?? locale.textInfo;
  return JSON.stringify({
    rightToLeft: direction === 'rtl' || undefined,
    ...numbers(tag),
    ...plurals(tag),
    // English has the engine's own, shorter units.
    text: locale.language === 'en' ? undefined : phrases(tag),
  });
}

export function localeTable() {
  const isKnown = (tag) => new Intl.NumberFormat(tag).resolvedOptions().locale === tag;
  const name = (tag, language) => new Intl.DisplayNames(language, { type: 'language' }).of(tag);
  const rows = new Map();
  for (const tag of [...pairs, ...LONGER_TAGS].filter(isKnown)) rows.set(tag, describe(tag));
  const regional = REGIONAL.flatMap((tag) => {
    const usual = JSON.stringify(numbers(tag));
    const all = pairs.map((region) => `${tag}-${region.toUpperCase()}`).filter(isKnown);
    return all.filter((other) => JSON.stringify(numbers(other)) !== usual);
  });
  for (const tag of [...regional, ...VARIANTS]) rows.set(tag, describe(tag));
  return [...rows]
    .map(([tag, json]) => `${tag.toLowerCase()}\t${name(tag, 'en')}\t${name(tag, tag)}\t${json}\n`)
    .join('');
}
