import fs from 'node:fs'
import path from 'node:path'
import {InputError} from '../base/errors.js'
import {portablePath, writeWhole} from '../base/files.js'
import {PACKAGED_TEMPLATES, packagedTemplate} from './templates.js'
import {CONFIG_FILE, configIn, Workspace} from './workspace.js'

export const EXAMPLES = ['en', 'ko'] as const

const WORKFLOW = 'ci/github.yml'

/** Makes `folder` a workspace, and returns the files that it wrote. It never overwrites one. */
export function initWorkspace(folder: string, example?: (typeof EXAMPLES)[number]): {root: string; files: string[]} {
  const originals = new Map(
    example ? exampleFiles(example) : [[CONFIG_FILE, path.join(PACKAGED_TEMPLATES, CONFIG_FILE)]],
  )
  const names = [...originals.keys()].sort()
  const bytesOf = (name: string): Buffer => fs.readFileSync(originals.get(name) as string)
  const placeOf = (name: string): string => (name === CONFIG_FILE && configIn(folder)) || path.join(folder, name)
  const missing = names.filter((name) => !fs.existsSync(placeOf(name)))
  const differs = (name: string): boolean => !fs.readFileSync(placeOf(name)).equals(bytesOf(name))
  const clash = example && names.find((name) => !missing.includes(name) && differs(name))
  if (clash) {
    throw new InputError(
      'workspace_exists',
      `${placeOf(clash)} already exists, so nothing was written. Name a new folder: casemill init sample --example ${example}`,
    )
  }
  for (const name of missing) writeWhole(path.join(folder, name), bytesOf(name))
  const workspace = Workspace.at(folder)
  workspace.create()
  return {root: workspace.root, files: missing}
}

/** Each file's name in the workspace, and where it is packaged. Both examples have the same agent. */
function exampleFiles(example: string): [name: string, file: string][] {
  return ['shared', example]
    .map((part) => path.join(PACKAGED_TEMPLATES, 'examples', part))
    .flatMap((from) => filesUnder(from).map((name): [string, string] => [name, path.join(from, name)]))
}

/** Writes the Python file that evaluates a version in MLflow, unless it is there, and returns the files written. */
export function addMlflowAdapter(folder: string): string[] {
  const from = path.join(PACKAGED_TEMPLATES, 'mlflow')
  const missing = filesUnder(from).filter((name) => name.endsWith('.py') && !fs.existsSync(path.join(folder, name)))
  for (const name of missing) writeWhole(path.join(folder, name), fs.readFileSync(path.join(from, name)))
  return missing
}

/**
 * Writes the GitHub Actions workflow, unless it is there. GitHub reads it only at the top of the repository, so for a
 * workspace further down it goes there, and names the workspace's folder.
 */
export function addWorkflow(root: string): {file: string; written: boolean} {
  const top = repositoryOf(root) ?? root
  const file = path.join(top, '.github', 'workflows', 'casemill.yml')
  const written = !fs.existsSync(file)
  if (written) writeWhole(file, top === root ? packagedTemplate(WORKFLOW) : workflowFor(portablePath(top, root)))
  return {file: portablePath(root, file), written}
}

function repositoryOf(folder: string): string | undefined {
  if (fs.existsSync(path.join(folder, '.git'))) return folder
  return path.dirname(folder) === folder ? undefined : repositoryOf(path.dirname(folder))
}

function workflowFor(folder: string): string {
  const quoted = folder.replaceAll("'", "''")
  return packagedTemplate(WORKFLOW)
    .replace("working-directory: '.'", () => `working-directory: '${quoted}'`)
    .replace(/'docs\/\*\*'.*'templates\/\*\*'/g, () => `'${quoted.replace(/[*?+![\]]/g, '\\$&')}/**'`)
}

function filesUnder(folder: string): string[] {
  return fs
    .readdirSync(folder, {recursive: true, withFileTypes: true})
    .filter((entry) => entry.isFile())
    .map((entry) => portablePath(folder, path.join(entry.parentPath, entry.name)))
    .sort()
}
