import assert from 'node:assert/strict'
import fc from 'fast-check'
import {fixParticles} from '../../src/text/korean.js'

describe('Korean particles', () => {
  const examples = {
    '휴가은(는) 수당은(는)': '휴가는 수당은',
    '회사이(가) 직원을(를) 팀과(와) 부서과(와)': '회사가 직원을 팀과 부서와',
    '메일(으)로 현금(으)로 카드(으)로': '메일로 현금으로 카드로',
    '3은(는) 2은(는) 10,000이(가) 7(으)로 0(으)로': '3은 2는 10,000이 7로 0으로',
    '50%을(를) 5kg은(는) 2GB은(는)': '50%를 5kg은 2GB는',
    'VPN은(는) API은(는) URL(으)로 Slack을(를) Pod이(가) Google은(는)': 'VPN은 API는 URL로 Slack을 Pod가 Google은',
    '"임금"(이)란 「휴가」(이)란 파일(문서)은(는)': '"임금"이란 「휴가」란 파일(문서)은',
    '5일(이)에요 하루(이)에요': '5일이에요 하루예요',
  }
  for (const [marked, resolved] of Object.entries(examples)) {
    it(`writes ${resolved}`, () => assert.equal(fixParticles(marked), resolved))
  }

  it('resolves a marker after any text', () => {
    fc.assert(
      fc.property(fc.string({unit: 'grapheme'}), (text) => assert.match(fixParticles(`${text}은(는)`), /[은는]$/)),
    )
  })
})
