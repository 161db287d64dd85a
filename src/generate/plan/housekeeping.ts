import type {Passage} from '../../sources/document.js'

/** Articles that every Korean statute has, about the statute itself. */
const STATUTE =
  /^제0조|\((?:목적|시행일|.*재검토|.*고유식별정보.*|.*(?:위임|위탁).*|.*공무원 의제|위원의 제척.*|.*(?:심의|운영)위원회의? (?:구성|운영).*)\)/
const NAVIGATION =
  /table of contents|(?:quick|related|useful) links$|^(?:see also|changelog|revision history|목차|개정 ?이력|관련 ?(?:링크|문서))$/i

/** A section about the document, not its subject. It is searched, but a question about it is trivia. */
export function isHousekeeping({headings}: Passage): boolean {
  return headings.some((heading) => STATUTE.test(heading)) || NAVIGATION.test(headings.at(-1) ?? '')
}
