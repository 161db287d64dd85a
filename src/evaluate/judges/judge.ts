// A judge has a model label each of some items, and works out the score from the labels.
import {isScenario} from '../../case/scenario.js'
import type {Case} from '../../case/schema.js'
import {readExamples, type GradedExample} from '../../workspace/judge-examples.js'
import type {Templates} from '../../workspace/templates.js'
import {OTHER_STAGE, viewFor} from '../conversation/views.js'
import {userWording} from '../conversation/wording.js'
import type {Reply} from '../reply.js'
import {unscored, type Score, type Scorer, type ScoringContext} from '../scorer.js'
import {askJudges} from './ask.js'
import {JudgePrompt, promptVersion, type JudgeQuestion} from './prompt.js'
import type {JudgeSpec, Submission} from './submission.js'
import {shownToJudge} from './withheld.js'

export type {Submission, ItemVerdict} from './submission.js'

export interface Judge<Label extends string = string> extends JudgeSpec<Label> {
  appliesTo(testCase: Case): boolean
  /** A score instead, where there is nothing to ask. */
  submit(testCase: Case, reply: Reply, context: ScoringContext, prompt: JudgePrompt): Submission<Label> | Score
}

export interface JudgeScorer extends Scorer {
  /** What it would ask, so that several judges can share a call. A score where there is nothing to ask. */
  prepare(testCase: Case, reply: Reply, context: ScoringContext): JudgeQuestion | Score
}

export function isJudgeScorer(scorer: Scorer): scorer is JudgeScorer {
  return !scorer.isCustom && 'prepare' in scorer
}

/** `examples` default to those saved in the workspace. They are part of the prompt, and so of the version. */
export function judgeScorer(
  judge: Judge,
  templates: Templates,
  languages: readonly string[],
  examples: readonly GradedExample[] = readExamples(templates, judge.name),
): JudgeScorer {
  const prompts = new Map<string, JudgePrompt>()
  const prepare: JudgeScorer['prepare'] = (wholeCase, wholeReply, context) => {
    const [testCase, reply] = viewFor({name: judge.name, needsJudge: true}, wholeCase, wholeReply)
    if (testCase !== wholeCase && !judge.appliesTo(testCase)) return OTHER_STAGE
    const {language} = testCase
    const note = isScenario(testCase) ? userWording(templates, language).judges.whole : undefined
    const options = {language, agent: context.config.agent.description, examples, note}
    const key = `${language} ${options.agent} ${note}`
    const prompt = prompts.get(key) ?? new JudgePrompt(judge, templates, options)
    prompts.set(key, prompt)
    const submission = judge.submit(testCase, reply, context, prompt)
    return 'status' in submission
      ? submission
      : {prompt, submission, view: `${testCase.messages.length} ${reply.answer.length}`}
  }
  return {
    name: judge.name,
    needsJudge: true,
    version: promptVersion(judge, templates, languages, examples),
    appliesTo: (testCase) => judge.appliesTo(testCase),
    prepare,
    async score(testCase, reply, context) {
      if (!context.judge) return unscored('there is no judge')
      const inquiry = prepare(...(await shownToJudge(testCase, reply, context)), context)
      return 'status' in inquiry ? inquiry : ((await askJudges([inquiry], context.judge, context))[0] as Score)
    },
  }
}
