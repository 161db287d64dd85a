import type {AgentKind} from './agent.js'
import {builtinAgent} from './builtin.js'
import {databricksAgent} from './databricks.js'
import {execAgent} from './exec.js'
import {fileAgent} from './file.js'
import {modelAgent} from './model.js'
import {urlAgent} from './url.js'

/** The first that matches a target opens it. */
export const AGENT_KINDS: AgentKind[] = [urlAgent, databricksAgent, modelAgent, execAgent, fileAgent, builtinAgent]
