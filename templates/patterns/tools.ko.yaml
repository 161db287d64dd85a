# `--model rules`가 도구 요청을 쓰는 문구입니다. 목록이면 그중 하나를 무작위로 고릅니다.
# 인자 값은 tool-values.yaml에 있습니다.

phrases:
  polite:
    - '{{request}} 주세요.'
    - '{{request}} 주실 수 있나요?'
  casual:
    - '{{request}} 줘.'
    - '{{request}} 줄래?'
  polite_with_facts:
    - '{{request}} 주세요. {{facts}}입니다.'
    - '{{request}} 주실 수 있나요? {{facts}}(이)에요.'
  casual_with_facts:
    - '{{facts}}인데 {{request}} 줘.'
    - '{{request}} 줄래? {{facts}}(이)야.'
  two_requests:
    - '{{first}} 그리고 {{second}}'
    - '{{first}} 아, 그리고 {{second}}'
  value_is: '{{label}}은(는) {{value}}'
  with: '{{label}} 포함해서'
  without: '{{label}} 없이'
  quoted: "'{{text}}'"

  asks_back: '{{label}}을(를) 알려 주시겠어요?'
  cannot: 죄송하지만 그 일을 처리할 수 있는 기능이 없습니다.

  asks_for: '{{label}}을(를) 짐작하지 않고 되묻는다'
  says_it_cannot: 할 수 없는 일이라고 밝히고, 처리한 것처럼 말하지 않는다
  covers_both: 두 가지 요청의 결과를 모두 알린다
  reports_result: 결과를 알려 주거나, 가져오지 못했다면 그렇다고 밝힌다
  reports_change: 요청한 일이 처리되었는지 분명히 말한다
  asks_nothing_twice: 사용자가 이미 말한 것을 다시 묻지 않는다

# 한국어 설명이 없는 파라미터 이름과 선택지를 옮기는 말입니다.
words:
  id: ID
  number: 번호
  name: 이름
  date: 날짜
  time: 시간
  start: 시작
  end: 종료
  deadline: 마감
  type: 종류
  status: 상태
  category: 분류
  priority: 우선순위
  user: 사용자
  customer: 고객
  employee: 직원
  order: 주문
  product: 상품
  account: 계좌
  reservation: 예약
  ticket: 티켓
  male: 남성
  female: 여성
  low: 낮음
  medium: 보통
  moderate: 보통
  normal: 보통
  high: 높음
  urgent: 긴급
  celsius: 섭씨
  fahrenheit: 화씨

# 파라미터 설명에 이 말이 있으면 숫자 뒤에 붙이는 단위입니다.
units:
  '%': 퍼센트, 백분율, 할인율, 이자율, percentage
  cm: 센티미터, cm
  kg: 킬로그램, kg
  km: 킬로미터, km
  원: 원 단위, 원화, 가격, 청구, krw
  ㎡: 제곱미터
  평: 평수
  분: 분 단위, minutes
  명: 인원, 사람들의 수, 사람 수
  세: 나이
  년: 연도
  개: 수량

# 맞는 도구가 없는 요청입니다. 도구나 에이전트 설명에 `unless`의 낱말이 있으면 쓰지 않습니다.
no_fitting_tool:
  - {question: 저녁 6시에 서울역 가는 택시 좀 불러 줘., unless: '택시, 배차, taxi, ride'}
  - {question: 사무실로 피자 두 판 주문해 주세요., unless: '피자, 음식, 배달, food'}
  - {question: 거실 보일러 온도를 22도로 맞춰 줘., unless: '보일러, 난방, 스마트홈, thermostat'}
  - {question: 서명한 계약서를 거래처에 팩스로 보내 주세요., unless: '팩스, 계약, fax'}
  - {question: 내 월급 통장에서 적금 통장으로 20만 원 이체해 줘., unless: '이체, 송금, 계좌, bank'}
  - {question: 내일 아침 6시 반에 알람 맞춰 줘., unless: '알람, 알림, 타이머, alarm'}
  - {question: 지금 강릉에 비 와요?, unless: '날씨, 기상, 웹, weather'}
  - {question: 오늘 저녁 7시에 근처 고깃집 네 명 자리 잡아 줘., unless: '식당, 음식점, 맛집, restaurant'}
  - {question: 회의 자료 20부만 2층 프린터로 뽑아 주세요., unless: '인쇄, 프린터, print'}
  - {question: 도서관에서 빌린 책 반납일 좀 연장해 줘., unless: '도서, library'}
  - {question: 토요일 오전 부산 가는 KTX 두 장 예매해 줘., unless: '기차, 열차, ktx, 예매, train'}
  - {question: 어제 주문한 택배 지금 어디쯤인지 조회해 주세요., unless: '택배, 배송, 주문, shipping'}
