import type {FrozenCase} from '../../dataset/versions/frozen-case.js'
import type {Chunks} from '../../formats/chunks.js'

export type Exporter = (cases: readonly FrozenCase[]) => Chunks

export interface ExportFormat {
  name: string
  /** The file endings that choose this format when none is named. */
  extensions: string[]
  /** A format's libraries load only when it is asked for. */
  load(): Promise<{write: Exporter}>
}

export const EXPORT_FORMATS: ExportFormat[] = [
  {name: 'jsonl', extensions: ['.jsonl'], load: () => import('./jsonl.js')},
  {name: 'csv', extensions: ['.csv'], load: () => import('./csv.js')},
  {name: 'xlsx', extensions: ['.xlsx'], load: () => import('./xlsx.js')},
  {name: 'arrow', extensions: ['.arrow', '.feather'], load: () => import('./arrow.js')},
  {name: 'parquet', extensions: ['.parquet'], load: () => import('./parquet.js')},
  {name: 'ragas', extensions: [], load: () => import('./ragas.js')},
  {name: 'deepeval', extensions: [], load: () => import('./deepeval.js')},
]
