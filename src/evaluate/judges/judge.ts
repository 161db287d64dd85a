// A judge has a model label each of some items, and works out the score from the labels.
import type {Case} from '../../case/schema.js'
import type {Templates} from '../../workspace/templates.js'
import type {Reply} from '../reply.js'
import {scoreError, unscored, type Score, type Scorer, type ScoringContext} from '../scorer.js'
import {askForVerdicts} from './ask.js'
import {readExamples, type GradedExample} from './examples.js'
import {JudgePrompt, promptVersion} from './prompt.js'

export interface Verdict<Label extends string = string> {
  /** The item that was judged, such as a fact or a sentence. */
  text: string
  label: Label
  rationale: string
}

/** What the model is shown. All of it goes into the user message, as JSON. */
export interface Submission<Label extends string> {
  material: Record<string, unknown>
  /** Each gets a label. */
  items: string[]
  conclude(verdicts: Verdict<Label>[]): Score
}

export interface Judge<Label extends string = string> {
  /** Of the metric, and of its prompt file. */
  name: string
  labels: readonly Label[]
  /** What the prompt calls the list of items, and one of them. */
  itemNames: [all: string, one: string]
  appliesTo(testCase: Case): boolean
  /** A score instead, where there is nothing to ask. */
  submit(testCase: Case, reply: Reply, context: ScoringContext, prompt: JudgePrompt): Submission<Label> | Score
}

/** `examples` default to those saved in the workspace. They are part of the prompt, and so of the version. */
export function judgeScorer(
  judge: Judge,
  templates: Templates,
  languages: readonly string[],
  examples: readonly GradedExample[] = readExamples(templates, judge.name),
): Scorer {
  return {
    name: judge.name,
    needsJudge: true,
    version: promptVersion(judge, templates, languages, examples),
    appliesTo: (testCase) => judge.appliesTo(testCase),
    async score(testCase, reply, context) {
      if (!context.judge) return unscored('there is no judge')
      const agent = context.config.agent.description
      const prompt = new JudgePrompt(judge, templates, {language: testCase.language, agent, examples})
      const submission = judge.submit(testCase, reply, context, prompt)
      if ('status' in submission) return submission
      const verdicts = await askForVerdicts(context.judge, prompt, submission, context.signal)
      return verdicts ? submission.conclude(verdicts) : scoreError("the judge's replies held no whole verdict")
    },
  }
}
