import assert from 'node:assert/strict'
import {couldBeIn, detectLanguage} from '../../src/text/language.js'

describe('language', () => {
  for (const [language, text] of [
    ['en', 'Leave'],
    ['en', '| Item | Limit |\n| Hotel | 200 |'],
    [
      'en',
      'Travel 101 Book Travel Secure approval Get reimbursed Voucher Hotel Rental car Per diem Open ticket Vendor list',
    ],
    ['en', 'Café résumé policy'],
    ['en', 'What is 연차?'],
    ['ko', '| 항목 | 한도 |'],
    ['ko', 'Pod란?'],
    ['ko', 'Deployment와 ReplicaSet의 차이는?'],
    ['de', 'Die Mitarbeiter haben Anspruch auf dreissig Tage Urlaub, und der Antrag ist schriftlich zu stellen.'],
    [
      'nl',
      'Een medewerker heeft recht op vijfentwintig dagen verlof en vraagt het verlof aan bij de manager van het team.',
    ],
    ['fr', 'Combien de jours de congé ai-je ?'],
    ['ja', '休暇は何日ですか'],
    ['ru', 'Сколько дней отпуска?'],
  ])
    it(`finds ${language} in ${JSON.stringify(text.slice(0, 40))}`, () => {
      assert.equal(detectLanguage(text), language)
      assert.ok(couldBeIn(language, text))
    })

  it('passes short questions that prove little', () => {
    assert.ok(couldBeIn('ko', 'kubectl rollout undo deployment nginx 사용법?'))
    assert.ok(couldBeIn('en', 'Zürich hotel limit'))
    assert.ok(couldBeIn('de', 'Urlaub beantragen?'))
  })

  it('fails a clear mismatch', () => {
    assert.ok(!couldBeIn('ko', 'How do I apply for 연차?'))
    assert.ok(!couldBeIn('ko', 'VPN setup?'))
    assert.ok(!couldBeIn('ja', 'VPN setup?'))
    assert.ok(!couldBeIn('en', 'VPN은 어떻게 설정해요?'))
    assert.ok(!couldBeIn('en', 'Wie viele Urlaubstage habe ich?'))
    assert.ok(!couldBeIn('de', 'What is the hotel limit?'))
  })
})
