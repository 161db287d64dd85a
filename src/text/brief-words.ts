// The words that people type into a simulated user's brief.
import {folded} from './printable.js'

/** When a later line is said. The first of each language is the one that is written. */
const MOMENTS = {
  asked_to_confirm: {
    en: ['when asked to confirm', 'asked to confirm', 'confirm'],
    ko: ['확인을 요청받으면', '확인 요청 시', '확인할 때'],
  },
  done: {en: ['when that is done', 'when done', 'done', 'then'], ko: ['처리가 끝나면', '끝나면', '완료 후']},
}

type Moment = keyof typeof MOMENTS

export function momentWords(moment: Moment, language: string): string {
  return MOMENTS[moment][language === 'ko' ? 'ko' : 'en'][0] ?? moment
}

export function readMoment(typed: string): Moment | undefined {
  const isMeant = (moment: Moment): boolean =>
    Object.values(MOMENTS[moment]).some((words) => words.map(folded).includes(folded(typed)))
  return (['asked_to_confirm', 'done'] as const).find(isMeant)
}

export function switchWord(isOn: boolean, language: string): string {
  return (language === 'ko' ? ['아니요', '예'] : ['no', 'yes'])[Number(isOn)] ?? ''
}

/** Nothing for a word that is neither yes nor no. */
export function readSwitch(typed: string): boolean | undefined {
  if (/^(?:true|yes|y|1|예|네|필요)$/.test(folded(typed))) return true
  return /^(?:false|no|n|0|아니요|아니오|불필요)$/.test(folded(typed)) ? false : undefined
}
