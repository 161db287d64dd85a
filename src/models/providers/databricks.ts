import fs from 'node:fs'
import {variable} from '../../remote/address.js'
import {DatabricksClient} from '../../remote/databricks/client.js'
import {profilesFile} from '../../remote/databricks/settings.js'
import type {Provider} from './provider.js'

export const databricks: Provider = {
  placeholder: 'ENDPOINT',
  found: () => ['DATABRICKS_HOST'].find(variable) ?? [profilesFile()].find((file) => fs.existsSync(file)),

  endpoint() {
    const client = new DatabricksClient()
    return {
      url: client.url('/serving-endpoints/chat/completions'),
      headers: () => client.headers(),
      renew: (refused) => client.renew(refused),
      advice: {
        get login() {
          return client.login.advice
        },
        name: "Check the endpoint's name on the workspace's Serving page.",
      },
    }
  },
}
