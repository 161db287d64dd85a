import {Flags} from '@oclif/core'
import {MlflowDatasets} from '../../publish/mlflow.js'
import {interruptible} from '../../ui/cli/interrupt.js'
import {allVersionsFlag, PublishCommand, publishFlags, type PublishResult} from '../../ui/cli/publish-command.js'
import {Templates} from '../../workspace/templates.js'

export default class PublishMlflow extends PublishCommand {
  static override summary = 'Make a version an evaluation dataset on the server in MLFLOW_TRACKING_URI.'
  static override description = 'For the MLflow that Databricks hosts, use "casemill publish databricks".'
  static override examples = ['casemill publish mlflow', 'casemill publish mlflow --from prod --name hr-agent']
  static override flags = {
    ...publishFlags,
    all: allVersionsFlag,
    name: Flags.string({summary: 'The dataset is NAME_vN. By default, casemill_DATASET.', helpValue: 'NAME'}),
    experiment: Flags.string({
      summary: 'The experiment to list it in. By default, the one in MLFLOW_EXPERIMENT_NAME, or casemill.',
      helpValue: 'NAME',
    }),
  }

  async run(): Promise<PublishResult> {
    const {flags} = await this.parse(PublishMlflow)
    const versions = this.versions(flags)
    const templates = new Templates(this.workspace().root)
    return interruptible((signal) =>
      this.publish(new MlflowDatasets(templates, {...flags, signal}), versions, flags, signal),
    )
  }
}
