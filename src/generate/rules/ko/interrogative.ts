import {howMany, QUANTITY} from './quantity.js'

const ONE_QUANTITY = new RegExp(`^(?:(?:최대|최소|연간?|월|1인당) )?(${QUANTITY})(?: (?:이내|이하|이상))?$`)

/** How to ask for a labelled value: 며칠인가요 for "5일", 어디인가요 for a 장소. */
export function askFor(label: string, value: string): string {
  const quantity = ONE_QUANTITY.exec(value)?.[1]
  if (/(?:일시|일자|날짜|시기|[급감행작료]일)$/.test(label)) return '언제인가요'
  if (quantity && !/(?:기간|기한)$/.test(label)) return `${howMany(quantity)}인가요`
  if (/(?:장소|위치|부서|문의처|접수처|제출처)$/.test(label)) return '어디인가요'
  return /(?:담당자|승인자|결재자|책임자|권자)$/.test(label) ? '누구인가요' : '어떻게 되나요'
}
