/** Each part prints one Markdown table, ready for docs/performance.md. Progress goes to standard error. */

export const count = (figure: number): string => Math.round(figure).toLocaleString('en')
export const kilobytes = (bytes: number): string => `${(bytes / 1000).toFixed(1)} kB`
export const megabytes = (bytes: number): string => `${count(bytes / 1e6)} MB`
export const milliseconds = (time: number): string => `${count(time)} ms`
export const seconds = (time: number): string => `${time.toFixed(1)} s`

export function target(wanted: string, isMet: boolean): string {
  return `${wanted}: ${isMet ? 'met' : '**missed**'}`
}

export function printTable(heading: string, columns: string[], rows: string[][]): void {
  const line = (cells: string[]): string => `| ${columns.map((_, index) => cells[index] ?? '').join(' | ')} |`
  console.log(['', `### ${heading}`, '', line(columns), line(columns.map(() => '---')), ...rows.map(line)].join('\n'))
}
