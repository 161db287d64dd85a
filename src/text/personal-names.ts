// What the name of a column says about the data in it, in English and Korean.
import {isSecretName} from './secrets.js'

type Test = (value: string) => boolean

const digitsIn = (value: string): number => value.replace(/\D/g, '').length
const always: Test = () => true

/**
 * How a name ends, and what its values must be like, since `email` may also count messages and `mobile` add up sales.
 * The name is in lower case, with spaces between its words.
 */
const NAMES: [RegExp, Test][] = [
  [/(?:e ?mail|(?:^| )mail|메일|전자 ?우편)(?: ?(?:address|addr|id|주소))?$/, (value) => value.includes('@')],
  [
    /(?:phone|(?:^| )(?:tel|fax|hp)|(?:mobile|cell|contact) ?(?:number|num|no)|전화|연락처|휴대폰|핸드폰|팩스)(?: ?(?:number|num|no|번호))?$/,
    (value) => digitsIn(value) >= 7 && !/^\d+\.\d+$/.test(value),
  ],
  [/(?:^| )(?:mobile|cell|contact)$/, (value) => digitsIn(value) >= 10 && !/^\d+\.\d+$/.test(value)],
  [
    /(?:(?:^| )(?:ssn|rrn|nino?|tin|itin|jumin|iban|cvv|cvc)|social security|passport|national (?:id|insurance)|tax ?(?:payer )?id|drivers? (?:s )?licen[cs]e|resident (?:registration|reg|id))(?: ?(?:number|num|no|id))?$/,
    (value) => digitsIn(value) >= 3,
  ],
  [
    /(?:(?:card|cc|resident|routing) ?(?:number|num|no)|credit ?card|bank ?account(?: ?(?:number|num|no))?|(?:주민|외국인) ?(?:등록)? ?번호|(?:여권|면허|카드|계좌) ?번호|계좌)$/,
    (value) => digitsIn(value) >= 6,
  ],
  [
    /(?:birth ?(?:date|day|dt)|date of birth|(?:^| )(?:dob|born|birth)|생년 ?월일|생일|출생일자?)$/,
    (value) => digitsIn(value) >= 5,
  ],
  [
    /(?<!(?:web|site|url|mac|홈페이지|웹|사이트) ?)(?:address|(?:^| )addr|(?:^| )street|주소지?|배송지|거주지)(?: ?line)?$|(?:^| )ip$/,
    (value) => /\d/.test(value) && /\D/.test(value) && !/^https?:/.test(value),
  ],
  [/(?:password|passwd|(?:^| )pwd?)(?: ?(?:hash|salt))?$|비밀 ?번호|패스워드/, always],
]

/** If a column's name is one for personal data or secrets, a test that most of its values then pass. */
export function personalValueTest(name: string): Test | undefined {
  const tests = testsFor(name)
  // In a table, a key is nearly always one to join on.
  if (isSecretName(name) && /token|secret|api ?_?key/.test(wordsOf(name))) tests.push((value) => value.length >= 12)
  return tests.length > 0 ? (value) => tests.some((test) => test(value)) : undefined
}

/** Whether both are names for one kind of personal data, as `phone` and `휴대폰` are. */
export function nameSamePersonalData(a: string, b: string): boolean {
  return testsFor(a).some((test) => testsFor(b).includes(test))
}

function testsFor(name: string): Test[] {
  const words = wordsOf(name)
  // `phone2`, `Phone (home)` and `email_work` are named by what comes first.
  const spellings = [words, words.replace(/\(.*|[\s_-](?:home|work|office|primary|secondary|alt)$/s, '')].map((it) =>
    it.replace(/[^\p{L}]+/gu, ' ').trim(),
  )
  return NAMES.filter(([pattern]) => spellings.some((it) => pattern.test(it))).map(([, test]) => test)
}

function wordsOf(name: string): string {
  return name
    .normalize('NFKC')
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
}
