// The words by which an agent asks for a detail, whichever language that detail is named in.

/** Each row is one idea: its English words, and then its Korean ones. The first Korean word is how it is written. */
const IDEAS = `
  id number code reference ref identifier | 번호 아이디 코드
  user customer member account client | 고객 회원 사용자 계정 유저
  employee staff | 사원 직원 사번
  order purchase | 주문
  reservation booking appointment | 예약
  ticket case | 티켓 접수
  product item | 상품 제품 품목
  room | 회의실 객실
  address where destination | 주소 배송지 어디 장소
  name who surname | 이름 성함 성명
  email mail | 이메일 메일
  phone mobile telephone | 전화 연락처 휴대폰
  password | 비밀번호 암호
  date day when | 날짜 일자 언제 며칠
  time when hour | 시간 시각 언제 몇_시
  start begin from | 시작
  end until | 종료 끝
  birth birthday dob born | 생년월일 생일
  reason why | 사유 이유 왜
  amount price cost much | 금액 가격 얼마
  quantity count qty many | 수량 개수 몇
  payment pay card | 결제 카드
  size | 사이즈 크기
  color colour | 색상 색
  type kind category | 종류 유형
  title subject | 제목
  location place city | 장소 위치 도시 지역
  new | 새 새로운 변경할`
  .trim()
  .split('\n')
  .map(
    (row) =>
      row.split('|').map((words) =>
        words
          .trim()
          .split(' ')
          .map((word) => word.replace('_', ' ')),
      ) as [string[], string[]],
  )

/** These say little of which detail is meant. */
const WEAK = [IDEAS[0], IDEAS.at(-1)].flatMap((idea) => idea?.flat() ?? [])

function ideaOf(word: string): [string[], string[]] | undefined {
  return IDEAS.find((idea) => idea.flat().includes(word) || idea[0].includes(word.replace(/s$/, '')))
}

/** 주문번호 is 주문 and 번호. */
function partsOf(word: string): string[] {
  const ending = ideaOf(word) ? undefined : IDEAS.flatMap(([, korean]) => korean).find((it) => word.endsWith(it))
  return ending && ending.length > 1 ? [word.slice(0, -ending.length), ending] : [word]
}

/** How fully `question` names the detail that these words name: from 0, for not at all, to 1. */
export function namesDetail(question: string, nameWords: readonly string[]): number {
  const text = question.toLowerCase().replaceAll('e-mail', 'email').replaceAll('_', ' ')
  const english = new Set(text.match(/[a-z]+/g)?.map((it) => it.replace(/s$/, '')))
  const has = (word: string): boolean =>
    /^[a-z]+$/.test(word) ? english.has(word.replace(/s$/, '')) : text.includes(word)
  const words = nameWords.flatMap(partsOf)
  const found = words.filter((word) => [word, ...(ideaOf(word)?.flat() ?? [])].some(has))
  const isTelling = (word: string): boolean => !WEAK.includes(word)
  return words.some(isTelling) && !found.some(isTelling) ? 0 : found.length / Math.max(words.length, 1)
}

/** "Your reference", 접수 번호. */
export function namesIdentifier(text: string): boolean {
  return namesDetail(text, ['id']) > 0
}

/** Whether the parameter with these words picks a record. For example: order_id, bookingRef, 주문번호. */
export function namesARecord(nameWords: readonly string[]): boolean {
  return /^(?:ids?|number|no|code|key|ref|reference|sku|uuid)$|(?:번호|아이디|코드)$|^사번$/.test(
    nameWords.at(-1) ?? '',
  )
}

/** The name as a speaker of `language` would say it. Words that have no translation here stay. */
export function spokenName(nameWords: readonly string[], language: string): string {
  const translated = nameWords.map((word) => (/^[a-z]+$/.test(word) ? ideaOf(word)?.[1][0] : word))
  const name = (language === 'ko' && translated.every(Boolean) ? translated : nameWords).join(' ')
  return name.charAt(0).toUpperCase() + name.slice(1)
}
