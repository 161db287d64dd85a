// Drafts from documents: the model sees numbered sentences and cites their numbers; code makes the quotes.
import {z} from 'zod'
import {unique} from '../../../base/collections.js'
import {shownCitation} from '../../../examination/cross-examine.js'
import {writtenText, writtenTexts} from '../../../models/structured.js'
import {withCode} from '../../../sources/code-blocks.js'
import {passageContext, sentenceLine, type Passage} from '../../../sources/document.js'
import type {Context} from '../../context.js'
import type {DraftCase, CitedSentences, Rejection} from '../../draft.js'
import {MOST_GUIDELINES} from '../../guidelines/by-rule.js'
import type {DraftForm, Slot} from './form.js'

const MOST_ASKED = 4
/** Models demand a referral or a question back of these, so they get the guideline of their kind instead. */
const NEED_NO_MORE = ['unanswerable', 'ambiguous']

const itemSchema = z.object({
  evidence: z.array(z.coerce.number().int()).default([]),
  earlier_question: writtenText.optional(),
  earlier_answer: writtenText.optional(),
  question: writtenText,
  answer: writtenText.default(''),
  facts: writtenTexts.default([]),
  meant: writtenText.optional(),
  guidelines: writtenTexts.default([]),
})

export const passageForm: DraftForm<z.infer<typeof itemSchema>> = {
  name: 'draft',
  tokensPerDraft: 600,

  schema(slots) {
    const lacks = (category: string): boolean => slots.every((slot) => slot.category !== category)
    const schema = lacks('multi_turn') ? itemSchema.omit({earlier_question: true, earlier_answer: true}) : itemSchema
    return lacks('ambiguous') ? (schema as typeof itemSchema).omit({meant: true}) : schema
  },

  show(slot, context) {
    const passages = passagesOf(slot, context)
    if (passages.length < slot.passages.length) return undefined
    let number = 0
    const asked = unique(passages.flatMap((passage) => context.spread.askedAbout(passage))).slice(-MOST_ASKED)
    return {
      passages: passages.map((passage) => ({
        about: passageContext(passage),
        sentences: Object.fromEntries(
          passage.sentences.map((it) => withCode(passage, it)).map((it) => [(number += 1), sentenceLine(it, passage)]),
        ),
      })),
      focus: slot.focus === undefined ? undefined : slot.focus + 1,
      already_asked: asked.length > 0 ? asked : undefined,
    }
  },

  read(written, slot, context): DraftCase | Rejection {
    const citations = resolve(written.evidence, passagesOf(slot, context))
    if (!citations) return 'bad_citation'
    const earlier = [
      {role: 'user', content: written.earlier_question ?? ''},
      {role: 'assistant', content: written.earlier_answer ?? ''},
    ]
    return {
      category: slot.category,
      variant: slot.variant,
      language: slot.language,
      earlier: slot.category === 'multi_turn' ? earlier : undefined,
      question: written.question,
      answer: written.answer,
      facts: written.facts,
      meant: slot.category === 'ambiguous' ? meantReading(written) : undefined,
      guidelines: NEED_NO_MORE.includes(slot.category) ? [] : written.guidelines.slice(0, MOST_GUIDELINES),
      citations,
    }
  },

  evidence: (draft) => draft.citations.map(shownCitation),
}

/** For questions that get no answer from the sources. The passages only show the model what the agent is about. */
export function declinedForm(expectations: DraftCase['expectations']): typeof passageForm {
  return {
    ...passageForm,
    async read(item, slot, context) {
      const draft = await passageForm.read({...item, evidence: []}, slot, context)
      return typeof draft === 'string' ? draft : {...draft, facts: [], expectations}
    },
  }
}

/** The first fact is that of the reading that was meant, as "reading: its answer". */
function meantReading({meant, facts: [fact]}: z.infer<typeof itemSchema>): DraftCase['meant'] {
  const answer = fact?.replace(/^.*?(?::\s|：)/, '').trim()
  return meant && answer ? {question: meant, facts: [answer]} : undefined
}

function passagesOf(slot: Slot, {passageIndex}: Context): Passage[] {
  return slot.passages.flatMap((id) => passageIndex.get(id) ?? [])
}

/** Nothing if a number names no sentence. */
function resolve(numbers: number[], passages: Passage[]): CitedSentences[] | undefined {
  const all = passages.flatMap(({sentences}) => sentences)
  const cited = new Set(numbers.map((number) => all[number - 1]))
  if (cited.has(undefined)) return undefined
  return passages
    .map((passage) => ({
      passage,
      sentences: passage.sentences.filter((sentence) => cited.has(sentence)).map((it) => withCode(passage, it)),
    }))
    .filter(({sentences}) => sentences.length > 0)
}
