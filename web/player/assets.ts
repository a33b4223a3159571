// The pictures and recordings in the page, by name. A picture is only ever an image, so an author's
// SVG cannot run.

import { toBase64, toBytes } from './bytes.ts';
import { bytesOf, type PackedFile, type PageData } from './data.ts';
import { withNamespaces } from './svg.ts';

const MAX_REMEMBERED = 2000;

export const emojiOf = (name: string) => (name.startsWith('emoji:') ? name.slice(6) : undefined);

export class Assets {
  private readonly files = new Map<string, PackedFile>();
  private readonly urls = new Map<string, string>();

  constructor(data: PageData) {
    for (const file of [...data.files, ...data.pictures]) {
      this.files.set(file.path.toLowerCase(), file).set(file.path, file);
    }
  }

  bytes(name: string) {
    const file = this.find(name);
    return file && bytesOf(file);
  }

  /** A data: URL, for any picture's name. */
  url(name: string): string | undefined {
    const url = this.urls.get(name) ?? this.encode(name);
    if (this.urls.size > MAX_REMEMBERED + this.files.size) this.urls.clear();
    if (url) this.urls.set(name, url);
    return url;
  }

  /** Puts in the pictures that CSS names as url(asset:NAME). */
  css(vars = ''): string {
    return vars.replace(/url\(asset:([^)]*)\)/g, (_, name) => {
      const url = this.url(name);
      return url ? `url("${url}")` : 'none';
    });
  }

  private find(name: string) {
    return this.files.get(name) ?? this.files.get(name.toLowerCase());
  }

  private encode(name: string) {
    const emoji = emojiOf(name)?.replace(/[<&]/g, '');
    if (emoji) {
      return svgUrl(
        `<svg viewBox="0 0 20 20"><text x="10" y="16" font-size="16" text-anchor="middle">${emoji}</text></svg>`,
      );
    }
    if (name.startsWith('svg:')) return svgUrl(name.slice(4));
    if (/^kit:.*\|/.test(name)) return this.variant(name);
    const file = this.find(name);
    if (!file?.type) return undefined;
    if (file.type === 'image/svg+xml' && file.text) return svgUrl(file.text);
    return `data:${file.type};base64,${file.base64 ?? toBase64(bytesOf(file))}`;
  }

  /** A kit's drawing in other colours, with a picture set into it: see src/engine/variant.h. */
  private variant(name: string) {
    const [drawing = '', changes = '', ...inset] = name.split('|');
    const colours = new Map(changes.match(/.{14}/g)?.map((it) => [it.slice(0, 7), it.slice(7)]));
    const svg = this.find(drawing)
      ?.text?.replace(/#[\da-f]{6}/g, (colour) => colours.get(colour) ?? colour)
      .replace('<image ', `<image href="${this.url(inset.join('|')) ?? ''}" `);
    return svg && svgUrl(svg);
  }
}

function svgUrl(svg: string) {
  return `data:image/svg+xml;base64,${toBase64(toBytes(withNamespaces(svg)))}`;
}
