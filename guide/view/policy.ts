import { createHash } from 'node:crypto'

function hashesOf(html: string, tag: 'script' | 'style'): string[] {
  const inline = [...html.matchAll(new RegExp(`<${tag}\\b([^>]*)>([^]*?)</${tag}>`, 'g'))]
    .filter(([, attributes, text]) => text && !/\bsrc=|json"/.test(attributes!))
  return inline.map(([, , text]) => `'sha256-${createHash('sha256').update(text!).digest('base64')}'`)
}

/** A Content-Security-Policy that allows the site's own files and the inline code of this head, and nothing else. */
export function securityPolicy(head: string): string {
  return [
    ['default-src', '\'self\''],
    ['script-src', '\'self\'', ...hashesOf(head, 'script')],
    ['style-src', '\'self\'', ...hashesOf(head, 'style')],
    ['img-src', '\'self\'', 'data:'],
    ['object-src', '\'none\''],
    ['base-uri', '\'none\''],
    ['form-action', '\'self\''],
  ].map(directive => directive.join(' ')).join('; ')
}
