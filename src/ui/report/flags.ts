import {Flags} from '@oclif/core'
import {languageFlag} from '../flags.js'

/** What `diagnose` and `report` share. */
export const explainingFlags = {
  language: languageFlag({summary: "The language to explain in. By default the config's, else that of the cases."}),
  remote: Flags.boolean({summary: 'Also read the sources on Databricks and MCP servers, to find stale cases there.'}),
}
