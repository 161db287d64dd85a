import {isScenario} from '../../case/scenario.js'
import type {FrozenCase} from '../../dataset/versions/frozen-case.js'
import {toRecord, toRows} from '../../dataset/versions/rows.js'
import {jsonLines, type Chunks} from '../../formats/chunks.js'
import type {Templates} from '../../workspace/templates.js'
import {deepevalGoldens, ragasSamples} from './frameworks.js'
import {promptfooTests, suitsPromptfoo} from './promptfoo.js'

export type Exporter = (cases: readonly FrozenCase[], templates: Templates) => Chunks

export interface ExportFormat {
  name: string
  /** The file endings that choose this format when none is named. */
  extensions: string[]
  /** A format's libraries load only when it is asked for. */
  load(): Promise<Exporter>
  /** For a format that can't hold every case: which it takes, and what the others are. */
  takes?: {test(frozen: FrozenCase): boolean; others: string}
}

const ONE_REPLY = {
  test: (frozen: FrozenCase): boolean => !isScenario(frozen.case),
  others: 'scenarios, which need a simulated user. For those, use --format mlflow-simulator',
}

export const EXPORT_FORMATS: ExportFormat[] = [
  {name: 'jsonl', extensions: ['.jsonl'], load: () => Promise.resolve((cases) => jsonLines(cases, toRecord))},
  {name: 'csv', extensions: ['.csv'], load: async () => (await import('./sheet.js')).csvSheet},
  {name: 'xlsx', extensions: ['.xlsx'], load: async () => (await import('./sheet.js')).xlsxSheet},
  {name: 'arrow', extensions: ['.arrow', '.feather'], load: loadArrow},
  {
    name: 'parquet',
    extensions: ['.parquet'],
    load: async () => (await import('../../dataset/versions/table.js')).parquetTable,
  },
  {name: 'ragas', extensions: [], load: () => Promise.resolve(ragasSamples), takes: ONE_REPLY},
  {name: 'deepeval', extensions: [], load: () => Promise.resolve(deepevalGoldens), takes: ONE_REPLY},
  {
    name: 'promptfoo',
    extensions: [],
    load: () => Promise.resolve(promptfooTests),
    takes: {test: suitsPromptfoo, others: 'scenarios, cases that write, or cases that expect no text'},
  },
  {
    name: 'mlflow-simulator',
    extensions: [],
    load: async () => (await import('./simulator.js')).simulatorTests,
    takes: {test: (frozen) => isScenario(frozen.case), others: 'cases other than scenarios'},
  },
]

async function loadArrow(): Promise<Exporter> {
  const {TABLE_SCHEMA} = await import('../../dataset/versions/table.js')
  const {arrowBytes} = await import('../../formats/arrow-writer.js')
  return (cases) => [arrowBytes(TABLE_SCHEMA, toRows(cases))]
}
