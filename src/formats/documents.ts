import path from 'node:path'
import type {DocumentReader} from './blocks.js'

export interface DocumentFormat {
  name: string
  extensions: string[]
  /** A reader's libraries load only when a file needs them. */
  load(): Promise<DocumentReader>
}

export const DOCUMENT_FORMATS: DocumentFormat[] = [
  {
    name: 'markdown',
    extensions: ['.md', '.markdown', '.mdx'],
    load: async () => (await import('./markdown.js')).readMarkdown,
  },
  {name: 'text', extensions: ['.txt', '.text'], load: async () => (await import('./plain-text.js')).readPlainText},
]

export function documentFormatOf(file: string): DocumentFormat | undefined {
  const extension = path.extname(file).toLowerCase()
  return DOCUMENT_FORMATS.find((format) => format.extensions.includes(extension))
}
