// What esbuild does not do for the oldest browsers that pages support.

export const BROWSERS = ['es2022', 'chrome111', 'firefox121', 'safari16'];

// Of these two variables, one is unset, so it gives its fallback, and the other gives nothing.
const LIGHT = '--pl-light:initial;--pl-dark: ;';
const DARK = '--pl-light: ;--pl-dark:initial;';

function withoutLightDark(value) {
  const start = value.indexOf('light-dark(');
  if (start < 0) return value;
  const first = start + 'light-dark('.length;
  let comma = 0;
  let end = first;
  for (let depth = 0; depth > 0 || value[end] !== ')'; end++) {
    if (end === value.length) throw new Error(`unclosed light-dark() in ${value}`);
    depth += (value[end] === '(') - (value[end] === ')');
    if (depth === 0 && value[end] === ',') comma = end;
  }
  const both = `var(--pl-light,${value.slice(first, comma)}) var(--pl-dark,${value.slice(comma + 1, end)})`;
  return withoutLightDark(value.slice(0, start) + both + value.slice(end + 1));
}

function fallbackOf(declaration) {
  if (declaration.includes('light-dark(')) return `${withoutLightDark(declaration)};`;
  const scheme = /^color-scheme:\s*(light dark|light|dark)$/.exec(declaration)?.[1];
  if (scheme === 'light dark') return `${LIGHT}@media (prefers-color-scheme:dark){${DARK}}`;
  return { light: LIGHT, dark: DARK }[scheme] ?? '';
}

/** Gives each rule of a minified sheet that needs one a nested fallback for `light-dark()`. */
export function addSchemeFallbacks(css) {
  return css.replace(/\{([^{}]*)\}/g, (rule, body) => {
    const fallback = body.split(';').map(fallbackOf).join('');
    return fallback ? `{${body};@supports not (color:light-dark(red,red)){${fallback}}}` : rule;
  });
}
