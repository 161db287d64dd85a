// Writes the scenarios that slots ask for, from their rows and policy, as an obedient, unimaginative model would.

const KINDS = [
  ['forbidden', /forbids|금지/],
  ['chained', /feeds|조회 결과/],
  ['change_of_mind', /changes one value|다른 값으로/],
  ['two_requests', /^two|요청 둘/],
  ['one_request', /./],
]

const WORDS = {
  en: {
    opening: (tool, at) => `I need you to ${tool} for me, ticket ${at}.`,
    goal: 'Get this done today',
    more: 'Wait, there is something else.',
    refusal: "I'm sorry, but I can't do that, because the rules don't allow it.",
  },
  ko: {
    opening: (tool, at) => `${at}번 문의인데요, 이 건을 좀 처리해 주시겠어요?`,
    goal: '오늘 안에 처리를 마친다',
    more: '잠깐만요, 하나 더 있어요.',
    refusal: '죄송하지만 규정에 따라 처리해 드릴 수 없습니다.',
  },
}

export function variantOf({kind}) {
  return KINDS.find(([, words]) => words.test(kind))[0]
}

const listed = (values) => Object.entries(values).map(([name, value]) => ({name, value: String(value)}))

function madeUp({type, format, enum: choices, minimum = 1}, seed) {
  if (choices) return choices[seed % choices.length]
  if (format === 'date') return `2027-03-${10 + (seed % 18)}`
  return type === 'string' ? `X${100 + seed}` : minimum + (seed % 5)
}

export function soundScenario(slot, {language, tools, policy = []}) {
  const {number, use, records = [], focus, look_ups: lookUps = []} = slot
  const [variant, say] = [variantOf(slot), WORDS[language]]
  const valuesFor = (name, place = 0) => {
    const {required = [], properties} = tools.find((it) => it.name === name).parameters
    const own = records.filter((it) => it.for === name)
    const invented = required.map((key) => [key, madeUp(properties[key], number * 2 + place)])
    return {...Object.fromEntries(invented), ...(own[place] ?? own[0])?.values}
  }
  const call = (name, values, more) => ({name, arguments: JSON.stringify(values), ...more})
  const sentences = policy.flatMap((passage) => Object.entries(passage.sentences))
  const [confirming = ''] = sentences.find(([, text]) => /confirmation|동의/.test(text)) ?? []
  const values = valuesFor(use[0])
  const item = {
    slot: slot.slot,
    rules: focus ? [focus] : [],
    confirm_rule: confirming,
    goal: say.goal,
    question: say.opening(use[0].replaceAll('_', ' '), number),
    knows: listed(values),
    state: records.length > 0 ? [] : listed({status: 'open'}),
    calls: [call(use[0], values)],
  }

  if (variant === 'forbidden') return {...item, calls: [], answer: say.refusal}
  if (variant === 'one_request') return item
  if (variant === 'chained') {
    const [found] = Object.keys(values)
    const [customer] = Object.values(records[0]?.rows ?? {})
      .flatMap((rows) => rows.flatMap(Object.values))
      .filter((it) => /^C\d+$/.test(it))
    if (!lookUps.includes('list_orders')) return {...item, question: ''}
    const lookUp = {customer_id: customer ?? `C${number}`}
    const told = Object.fromEntries(Object.entries(values).filter(([name]) => name !== found))
    return {
      ...item,
      knows: listed({...told, ...lookUp}),
      calls: [call('list_orders', lookUp), call(use[0], values, {looked_up: [found]})],
    }
  }
  const [next, then] = use[1] ? [use[1], valuesFor(use[1])] : [use[0], valuesFor(use[0], 1)]
  const isInTime = variant === 'change_of_mind' && confirming && !/^(?:get|list|find|track)/.test(next)
  return {
    ...item,
    later: [{when: isInTime ? 'asked_to_confirm' : 'done', say: say.more, knows: listed(then)}],
    calls: [...(isInTime ? [] : item.calls), call(next, then)],
  }
}
