import {Random} from '../../src/base/random.js'

const DAY = 86_400_000
const NAMES = [
  'Kim Minsu',
  'Kim Minsu',
  'Kim Minsu',
  'Ada Byrne',
  'Bo Chen',
  'Cy Diaz',
  'Di Evans',
  'Ed Fox',
  'Flo Gray',
  'Gil Hart',
]

export function csv(header, rows) {
  return [header, ...rows].join('\n') + '\n'
}

/** 600 days of orders, one a day, by ten customers of whom three share a name. */
export function salesFiles(lastDay = new Date('2024-12-31')) {
  const random = new Random('sales')
  const orders = Array.from({length: 600}, (_, index) => [
    index + 1,
    new Date(lastDay.getTime() - index * DAY).toISOString().slice(0, 10),
    random.below(NAMES.length) + 1,
    random.pick(['North', 'South', 'East', 'West']),
    2000 + random.below(20),
    `${10 + random.below(90)}.25`,
    1 + random.below(9),
  ])
  return {
    'data/orders.csv': csv('order_id,order_date,customer_id,region,model_year,unit_price,qty', orders),
    'data/customers.csv': csv(
      'customer_id,customer_name,segment,secret_margin',
      NAMES.map((name, index) => [index + 1, name, index % 2 ? 'Retail' : 'Trade', 7000 + index]),
    ),
  }
}
