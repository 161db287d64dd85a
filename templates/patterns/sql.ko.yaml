# 규칙이 테이블에 관한 질문을 쓰는 문형입니다. 열 이름을 부르는 말은 sql-glossary.yaml에 있습니다.
#
# measure  매출, 주문 건수, 평균 가격          most    매출이 가장 높은, 주문이 가장 많은
# total    총 매출, 주문 건수, 평균 가격       least   매출이 가장 낮은
# rows     주문 (counter: 건, 명, 개)          groups  지역 (group_counter: 곳, 명, 개)
# when     "2026년 3월 " 또는 빈 값            where   "서울 지역 " 또는 빈 값
# past     기간이 있으면 참                    value   SQL이 돌려준 값
# 은(는), 이(가), 을(를), 과(와), (으)로는 앞말에 맞게 바뀝니다.

# 문형마다 질문 하나를 무작위로 고릅니다.
shapes:
  total:
    questions:
      - '{{when}}{{where}}{{total}}은(는) 얼마인가요?'
      - '{{when}}{{where}}{{whole}} 합계 알려 주세요.'
      - '{{when}}{{where}}{{whole}}이(가) 모두 얼마나 되나요?'
      - '{{when}}{{where}}{{total}} 좀 알려 줘.'
    answer: '{{when}}{{where}}{{total}}은(는) {{value}}입니다.'
  count:
    questions:
      - '{{when}}{{where}}{{rows}}은(는) 모두 몇 {{counter}}인가요?'
      - '{{when}}{{where}}{{rows}}이(가) 몇 {{counter}}인지 알려 주세요.'
      - '{{when}}{{where}}{{rows}}은(는) 몇 {{counter}}(이)에요?'
    answer: '{{when}}{{where}}{{rows}}은(는) 모두 {{value}}입니다.'
  average:
    questions:
      - '{{when}}{{where}}{{measure}}은(는) 얼마인가요?'
      - '{{when}}{{where}}{{measure}}이(가) 어떻게 되나요?'
    answer: '{{when}}{{where}}{{measure}}은(는) {{value}}입니다.'
  top:
    questions:
      - '{{when}}{{measure}} 상위 {{groups}} {{n}}{{group_counter}}을(를) 알려 주세요.'
      - '{{when}}{{most}} {{groups}} {{n}}{{group_counter}}을(를) 순서대로 보여 주세요.'
      - '{{when}}{{measure}} 기준으로 {{groups}} 순위를 {{n}}위까지 뽑아 줘.'
    answer: '{{when}}{{measure}} 상위 {{groups}}은(는) {{list}} 순입니다.'
  best:
    questions:
      - '{{when}}{{among}}{{most}} {{group}}은(는) {{which}}인가요?'
      - '{{when}}{{among}}{{measure}} 1위 {{group}}을(를) 알려 주세요.'
    answer: '{{when}}{{among}}{{most}} {{group}}은(는) {{name}}({{value}})입니다.'
  worst:
    questions:
      - '{{when}}{{least}} {{group}}은(는) {{which}}인가요?'
    answer: '{{when}}{{least}} {{group}}은(는) {{name}}({{value}})입니다.'
  breakdown:
    questions:
      - '{{when}}{{group}}별 {{measure}}을(를) 보여 주세요.'
      - '{{when}}{{measure}}을(를) {{group}}별로 정리해 줘.'
      - '{{when}}{{group}}별 {{measure}}은(는) 어떻게 되나요?'
    answer: '{{when}}{{group}}별 {{measure}}은(는) {{list}}입니다.'
  growth:
    questions:
      - '{{when}}{{where}}{{measure}}은(는) {{previous}} 대비 몇 % 늘거나 줄었나요?'
      - '{{when}}{{where}}{{measure}}은(는) {{previous}}보다 몇 % 변동했나요?'
      - '{{before}}과(와) 비교해 {{when}}{{where}}{{measure}}이(가) 몇 퍼센트 달라졌나요?'
    answer: >-
      {{where}}{{measure}}은(는) {{before}} {{old}}에서 {{period}} {{new}}(으)로
      {{change}} {{#fell}}감소{{/fell}}{{^fell}}증가{{/fell}}했습니다.
    fact: '{{change}} {{#fell}}감소{{/fell}}{{^fell}}증가{{/fell}}'
  peak:
    questions:
      - '{{period}}에 {{where}}{{most}} 달은 언제인가요?'
      - '{{period}} 중 {{where}}{{most}} 달이 몇 월이에요?'
    answer: '{{period}}에 {{where}}{{most}} 달은 {{name}}({{value}})입니다.'
  trend:
    questions:
      - '{{when}}{{where}}분기별 {{measure}} 추이를 보여 주세요.'
      - '{{when}}{{where}}{{measure}}을(를) 분기별로 알려 줘.'
    answer: '{{when}}{{where}}분기별 {{measure}}은(는) {{list}}입니다.'
  share:
    questions:
      - '{{when}}전체 {{whole}}에서 {{where}}비중은 몇 %인가요?'
      - '{{when}}{{whole}} 중 {{where}}비중이 얼마나 되나요?'
    answer: '{{when}}전체 {{whole}}에서 {{where}}비중은 {{value}}입니다.'
  distinct:
    questions:
      - '{{when}}{{row}}이(가) 한 {{counter}}이라도 {{#past}}있었던{{/past}}{{^past}}있는{{/past}} {{groups}}은(는) 몇 {{group_counter}}인가요?'
    answer: '{{when}}{{row}}이(가) {{#past}}있었던{{/past}}{{^past}}있는{{/past}} {{groups}}은(는) {{value}}입니다.'
  above:
    questions:
      - '{{when}}{{figure}}이(가) {{limit}}을(를) 넘는 {{rows}}은(는) 몇 {{counter}}인가요?'
      - '{{when}}{{rows}} 중 {{figure}}이(가) {{limit}}을(를) 초과하는 경우는 몇 {{counter}}(이)에요?'
    answer: '{{when}}{{figure}}이(가) {{limit}}을(를) 넘는 {{rows}}은(는) {{value}}입니다.'
  ranked_rows:
    questions:
      - '{{among}}{{figure}}이(가) 가장 높은 {{rows}} {{n}}{{counter}}을(를) 알려 주세요.'
      - '{{where}}{{rows}}을(를) {{figure}}이(가) 높은 순으로 {{n}}{{counter}}만 보여 줘.'
    answer: '{{among}}{{figure}}이(가) 가장 높은 {{rows}}은(는) {{list}} 순입니다.'
  begun:
    questions:
      - '{{period}}에 {{began}} {{rows}}은(는) 몇 {{counter}}인가요?'
    answer: '{{period}}에 {{began}} {{rows}}은(는) {{value}}입니다.'

phrases:
  count: '{{name}} {{#event}}건수{{/event}}{{^event}}수{{/event}}'
  count_most: '{{name}}이(가) 가장 많은'
  count_least: '{{name}}이(가) 가장 적은'
  sum_total: '총 {{name}}'
  average: '평균 {{name}}'
  average_of: '{{row}} 평균 {{name}}'
  average_per: '{{row}} 1{{counter}}당 평균 {{name}}'
  most: '{{name}}이(가) 가장 {{#many}}많은{{/many}}{{^many}}높은{{/many}}'
  least: '{{name}}이(가) 가장 {{#many}}적은{{/many}}{{^many}}낮은{{/many}}'
  month: '{{year}}년 {{month}}월'
  quarter: '{{year}}년 {{quarter}}분기'
  year: '{{year}}년'
  last_month: 지난달
  last_quarter: 지난 분기
  previous_month: 전월
  previous_quarter: 전 분기
  previous_year: 전년
  when: '{{period}} '
  when_always: '전체 기간 '
  when_relative: '{{period}} '
  where_place: '{{value}} '
  where_group: '{{value}} {{name}} '
  where_named: '{{name}} {{value}}의 '
  where_trait: "{{name}}이(가) '{{value}}'인 "
  among_place: '{{value}}에서 '
  among_group: '{{value}} {{name}}에서 '
  item: '{{name}}({{value}})'
  quarter_name: '{{quarter}}분기'
  month_name: '{{month}}월'
  event_counter: 건
  person_counter: 명
  place_counter: 곳
  thing_counter: 개
  person_which: 누구
  place_which: 어디
  thing_which: 무엇
  guideline_figures: 수치는 데이터에서 조회한 값으로 답하고(반올림은 허용), 추정하거나 지어내지 않는다
  guideline_period: '{{period}} 기준임을 밝힌다'
  guideline_order: 순위대로 나열한다
  guideline_names: ID나 코드만이 아니라 이름으로 답한다
  guideline_direction: 늘었는지 줄었는지를 밝힌다
