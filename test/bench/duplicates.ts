// Precision and recall of the duplicate check on Korean sentence pairs that people labelled.
// The pairs have no evidence or facts, so this measures the wording rule alone.
import {sha256} from '../../src/base/hash.js'
import {DuplicateIndex, WORDING_THRESHOLD} from '../../src/case/duplicates.js'
import {similarity, wordingOf} from '../../src/text/similarity.js'
import {bare} from '../../src/text/terms.js'
import {labelledRows} from './labelled.js'

const THRESHOLDS = Array.from({length: 20}, (_, step) => (step + 1) / 20)

// The labelled sets' different pairs are about different things, so alone they set no floor worth having.
// These model-written pairs, a question and a narrower one, join the tuning rows. They are never among the reported ones.
const NARROWER = [
  ['How many days of leave do I get?', 'How many days of sick leave do I get?'],
  ['What is the hotel limit?', 'What is the hotel limit abroad?'],
  ['Who approves expenses?', 'Who approves travel expenses?'],
  ['How do I reset my password?', 'How do I reset my VPN password?'],
  ['휴가는 며칠인가요?', '출산 휴가는 며칠인가요?'],
  ['숙박비 한도는 얼마인가요?', '해외 숙박비 한도는 얼마인가요?'],
  ['경비는 누가 승인하나요?', '출장 경비는 누가 승인하나요?'],
  ['비밀번호는 어떻게 바꾸나요?', '메일 비밀번호는 어떻게 바꾸나요?'],
].map(([a, b]) => ({a, b, same: false}))

/** Each set's pairs, split in half by a hash of their id. A group of paraphrases stays on one side. */
const SETS = {
  'duplicates-ko-question-pair': (rows) =>
    // This set's label is inverted: 0 means the same.
    rows.map((row) => ({a: row.question1, b: row.question2, same: row.is_duplicate === 0, tuning: isTuning(row.id)})),
  'similarity-ko-klue-sts': (rows) =>
    rows.map((row) => ({
      a: row.sentence1,
      b: row.sentence2,
      same: row.labels['binary-label'] === 1,
      tuning: isTuning(row.guid),
    })),
  'paraphrase-groups-ko-parakqc': (rows) =>
    rows.flatMap((one, index) =>
      rows
        .slice(index + 1)
        .filter((other) => isTuning(other.group) === isTuning(one.group))
        .map((other) => ({a: one.text, b: other.text, same: one.group === other.group, tuning: isTuning(one.group)})),
    ),
}

function isTuning(id) {
  return sha256(String(id))[0] < '8'
}

function score(pairs, matches) {
  const matched = pairs.filter(matches)
  const right = matched.filter(({same}) => same).length
  const duplicates = pairs.filter(({same}) => same).length
  return {
    pairs: pairs.length,
    duplicates,
    matched: matched.length,
    precision: matched.length > 0 ? right / matched.length : null,
    recall: right / duplicates,
  }
}

function shippedCheck({a, b}) {
  const asCase = (content) => ({
    messages: [{role: 'user', content}],
    category: 'factual',
    behavior: 'answer',
    evidence: [],
    expectations: {},
  })
  const index = new DuplicateIndex()
  index.add(asCase(a))
  return index.findTwin(asCase(b)) !== undefined
}

/** The threshold with the best recall among those that match no different pair. */
function chooseThreshold(pairs) {
  const different = pairs.filter(({same}) => !same).map(({a, b}) => similarity(wordingOf(a), wordingOf(b)))
  return THRESHOLDS.find((threshold) => different.every((alike) => alike < threshold))
}

/** Nothing without the labelled sets. `threshold` is the shipped one, and `sets` are scored on rows that didn't choose it. */
export function duplicateScores() {
  const loaded = Object.keys(SETS).map((name) => [name, labelledRows(name)])
  if (loaded.some(([, rows]) => !rows)) return undefined
  const sets = loaded.map(([name, rows]) => ({name, pairs: SETS[name](rows).filter(({a, b}) => bare(a) !== bare(b))}))
  const labelled = sets.flatMap(({pairs}) => pairs.filter(({tuning}) => tuning))
  return {
    threshold: WORDING_THRESHOLD,
    tuning: {
      labelled_pairs: labelled.length,
      model_written_pairs: NARROWER.length,
      threshold: chooseThreshold([...labelled, ...NARROWER]),
      threshold_from_labelled_alone: chooseThreshold(labelled),
    },
    sets: sets.map(({name, pairs}) => ({
      name,
      ...score(
        pairs.filter(({tuning}) => !tuning),
        shippedCheck,
      ),
    })),
  }
}
