// One MLflow evaluation dataset for each version. Merging into one would keep expectations that a later version dropped.
import {groupBy} from '../base/collections.js'
import {InputError} from '../base/errors.js'
import {canonicalJson} from '../base/hash.js'
import {parseObject} from '../base/json.js'
import {plural} from '../base/wording.js'
import {isScenario} from '../case/scenario.js'
import type {FrozenCase} from '../dataset/versions/frozen-case.js'
import {toRecord} from '../dataset/versions/rows.js'
import {loadFrozenCases, type Version} from '../dataset/versions/store.js'
import {variable} from '../remote/address.js'
import {MlflowClient} from '../remote/mlflow/client.js'
import {EvaluationDataset, type DatasetRecord} from '../remote/mlflow/datasets.js'
import {ensureExperiment, findExperiment} from '../remote/mlflow/experiments.js'
import type {Templates} from '../workspace/templates.js'
import {simulatorCases} from './exports/simulator.js'
import type {Destination, PublishPlan} from './publish.js'
import {labelsOf, readStamp, requireOwn} from './stamp.js'

const NAME = /^[\p{L}\p{N}][\p{L}\p{N}._-]{0,199}$/u
/** Set last, so that a dataset without it was cut short. */
const COMPLETE = 'casemill.complete'

export interface MlflowOptions {
  /** What comes before `_vN`. */
  name?: string
  experiment?: string
  signal?: AbortSignal
}

export class MlflowDatasets implements Destination {
  private readonly client: MlflowClient

  constructor(
    private readonly templates: Templates,
    private readonly options: MlflowOptions = {},
  ) {
    if (variable('MLFLOW_TRACKING_URI')?.startsWith('databricks')) {
      throw new InputError(
        'hosted_mlflow',
        'The MLflow that Databricks hosts reads its cases from Unity Catalog. Run: casemill publish databricks catalog.schema.table',
      )
    }
    if (options.name !== undefined && !NAME.test(options.name)) {
      throw new InputError('bad_name', `"${options.name}" can't name a dataset. Use letters, digits, ".", "-" and "_".`)
    }
    this.client = new MlflowClient()
  }

  get name(): string {
    return this.client.address
  }

  /** MLflow keeps questions and conversations in datasets of different kinds, so the scenarios get their own. */
  async plan(version: Version): Promise<PublishPlan> {
    const name = `${this.options.name ?? `casemill_${version.manifest.dataset}`}_${version.name}`
    const cases = loadFrozenCases(version)
    const questions = cases.filter((frozen) => !isScenario(frozen.case))
    const scenarios = cases.filter((frozen) => isScenario(frozen.case))
    const own = recordsOf(version, questions, toRecord)
    const simulated = recordsOf(version, scenarios, simulatorCases(this.templates))
    if (scenarios.length === 0) return this.planDataset(version, name, own)
    const apart = await this.planDataset(version, `${name}_scenarios`, simulated)
    if (questions.length === 0) return apart
    const {location, python, steps} = await this.planDataset(version, name, own)
    return {
      location,
      python: `${python}  # The scenarios are in ${apart.location}.`,
      steps: [...apart.steps.map((step) => ({...step, what: `${apart.location}: ${step.what}`})), ...steps],
    }
  }

  private async planDataset(version: Version, name: string, records: DatasetRecord[]): Promise<PublishPlan> {
    const {client, options} = this
    const found = await EvaluationDataset.find(client, name, options.signal)
    const tags = parseObject(found?.tags ?? '') ?? {}
    const place = {where: `The MLflow dataset ${name}`, otherwise: 'Choose another name with --name.'}
    if (found) requireOwn(readStamp(tags, place.where), version, place)

    const experiment = await findExperiment(client, options.experiment)
    const experimentId = async (): Promise<string> => (await ensureExperiment(client, options.experiment)).id
    let made = found
    const dataset = async (): Promise<EvaluationDataset> => {
      made ??= await EvaluationDataset.create(
        client,
        {name, experiment: await experimentId(), tags: labelsOf(version)},
        options.signal,
      )
      return made
    }

    const steps: PublishPlan['steps'] = []
    if (!found) {
      steps.push({what: `create it in experiment "${experiment.name}"`, take: dataset})
    } else if (!(await found.experimentIds()).some((id) => id === experiment.id)) {
      const link = async (): Promise<void> => found.addToExperiment(await experimentId())
      steps.push({what: `add it to experiment "${experiment.name}"`, take: link})
    }
    if (!tags[COMPLETE]) {
      steps.push(
        {what: `send ${plural(records.length, 'record')}`, take: async () => (await dataset()).upsert(records)},
        {what: 'tag it as complete', take: async () => (await dataset()).setTags({[COMPLETE]: 'true'})},
      )
    }
    return {location: name, python: `mlflow.genai.datasets.get_dataset(name="${name}")`, steps}
  }
}

function recordsOf(
  version: Version,
  cases: readonly FrozenCase[],
  contentOf: (frozen: FrozenCase) => Pick<DatasetRecord, 'inputs' | 'expectations'>,
): DatasetRecord[] {
  const alike = groupBy(cases, (frozen) => canonicalJson(contentOf(frozen).inputs))
  const twins = [...alike.values()].filter((group) => group.length > 1)
  if (twins.length > 0) {
    const named = twins.slice(0, 5).map((group) => group.map((frozen) => frozen.case.id).join(' and '))
    throw new InputError(
      'duplicate_inputs',
      `MLflow would merge the cases of ${version.name} that ask exactly the same: ${named.join('; ')}. Drop or reword one of each, and run: casemill export`,
    )
  }
  return cases.map((frozen) => {
    const {inputs, expectations} = contentOf(frozen)
    const {request_id, tags} = toRecord(frozen)
    const doc_uri = frozen.case.evidence[0]?.doc_uri
    const source = doc_uri ? ({source_type: 'DOCUMENT', source_data: {doc_uri}} as const) : undefined
    return {inputs, expectations, tags: {...tags, case_id: request_id}, source}
  })
}
