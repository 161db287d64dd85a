// A small shop with tools, a policy and linked tables, in English and Korean.
import {aFunction} from './tools.js'

const STATES = {en: ['pending', 'shipped', 'delivered', 'cancelled'], ko: ['결제완료', '배송중', '배송완료', '취소']}
const GOODS = {
  en: ['Kettle', 'Desk lamp', 'Backpack', 'Toaster', 'Rain coat'],
  ko: ['전기포트', '스탠드', '배낭', '토스터', '우비'],
}
const HEADERS = {
  en: {
    customers: 'id,tier,email',
    orders: 'order_no,customer_id,status,total,delivery_speed',
    order_items: 'item_id,order_no,product_name',
  },
  ko: {
    고객: '고객번호,등급,이메일',
    주문: '주문번호,고객번호,주문상태,결제금액,배송방법',
    주문상품: '항목번호,주문번호,상품명',
  },
}
const POLICY = {
  en: `# Shop policy

## Every change

Ask for the customer number first. Before any change, describe it and obtain the customer's explicit confirmation.

## Cancelling an order

An order can be cancelled only while it is pending. An order that is shipped or delivered cannot be cancelled.

## Changing the delivery speed

The delivery speed can be changed only for a pending order. Express delivery costs $7.

## Returning an item

An item can be returned only after its order is delivered. A rain coat cannot be returned.
`,
  ko: `# 쇼핑몰 규정

## 공통

먼저 고객 번호를 묻는다. 무엇이든 변경하기 전에 내용을 설명하고 고객의 동의를 받아야 한다.

## 주문 취소

주문은 결제완료 상태일 때만 취소할 수 있다. 배송중이거나 배송완료인 주문은 취소할 수 없다.

## 배송 방법 변경

배송 방법은 결제완료 상태의 주문만 변경할 수 있다. 빠른 배송은 3,000원이다.

## 상품 반품

상품은 배송완료 후에만 반품할 수 있다. 우비는 반품할 수 없다.
`,
}

function functions(language) {
  const say = (en, ko) => (language === 'ko' ? ko : en)
  const order = say("The order's number.", '주문 번호')
  const speed = {
    type: 'string',
    description: say('The new speed.', '배송 방법: standard(일반), express(빠른)'),
    enum: ['standard', 'express'],
  }
  return [
    aFunction('get_order', say('Get the status and items of an order.', '주문의 상태와 상품을 조회합니다.'), {
      order_id: order,
    }),
    aFunction('list_orders', say('List the orders of a customer.', '고객의 주문 목록을 조회합니다.'), {
      customer_id: say("The customer's number.", '고객 번호'),
    }),
    aFunction('cancel_order', say('Cancel an order.', '주문을 취소합니다.'), {order_id: order}),
    aFunction(
      'change_delivery_speed',
      say('Change the delivery speed of an order.', '주문의 배송 방법을 변경합니다.'),
      {
        order_id: order,
        speed,
      },
    ),
    aFunction('return_item', say('Return an item of an order.', '주문한 상품을 반품합니다.'), {
      order_id: order,
      item_id: say("The item's number.", '항목 번호'),
    }),
    aFunction('refund_order', say('Refund an order.', '주문을 환불합니다.'), {
      order_id: order,
      amount: {type: 'number', description: say('The amount.', '환불 금액')},
    }),
  ]
}

/** 120 orders of 40 customers, each with two items. */
export function shopOrders(language = 'en') {
  return Array.from({length: 120}, (_, at) => ({
    id: `R${5000 + at}`,
    customer: `C${100 + (at % 40)}`,
    state: STATES[language][(at + Math.floor(at / 40)) % 4],
    total: language === 'ko' ? 21_000 + at * 100 : 20.5 + at,
    items: [0, 1].map((place) => ({id: `I${7000 + at * 2 + place}`, name: GOODS[language][(at + place * 2) % 5]})),
  }))
}

/** By path, for `folderWith`. Every customer's email address ends in `@mail.example.org`. */
export function shopFiles(language = 'en') {
  const orders = shopOrders(language)
  const rows = [
    orders.slice(0, 40).map(({customer}, at) => [customer, at % 3 ? 'basic' : 'gold', `buyer${at}@mail.example.org`]),
    orders.map(({id, customer, state, total}) => [id, customer, state, total, 'standard']),
    orders.flatMap(({id, items}) => items.map((item) => [item.id, id, item.name])),
  ]
  const tables = Object.entries(HEADERS[language]).map(([name, header], at) => [
    `data/${name}.csv`,
    `${[header, ...rows[at]].join('\n')}\n`,
  ])
  return {
    'tools.json': JSON.stringify(functions(language)),
    'policy.md': POLICY[language],
    ...Object.fromEntries(tables),
  }
}
