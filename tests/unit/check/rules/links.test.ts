import { test } from 'vitest'
import { expansion, expectClean, expectProblems, game, saying } from '../samples.ts'

const others = [expansion('fog', 'rules: [{ id: damp, replaces: oil, text: A. }]'), game('', 'candles'), { 'public/rules.pdf': '%PDF' }]

test.each([
  '#oil', '#damp', '#section-faq', 'https://example.org/a?b#c', 'mailto:a@example.org', '/', '/en', '/en/candles/', '/en/candles#wick',
  'candles#wick', '/en/lanterns/fog#damp', '/en/lanterns/fog#oil', '/en/lanterns/table?with=fog#damp', '/en/lanterns/aid', '/rules.pdf',
])('a link to %s is accepted', (href) => {
  expectClean(saying(`See [this](${href}).`), ...others)
})

test.each([
  ['#oill', /Did you mean "oil"/],
  ['/en/candels', /Did you mean "\/en\/candles"/],
  ['/en/Candles', /Did you mean "\/en\/candles"/],
  ['/candles', /Did you mean "\/en\/candles"/],
  ['/en/lanterns/frog', /Did you mean "\/en\/lanterns\/fog"/],
  ['/en/candles#wikc', /Did you mean "wick"/],
  ['/en/lanterns#damp', /Did you mean "\/en\/lanterns\/fog#damp"/],
  ['/en/lanterns/table?with=frog', /Did you mean "fog"/],
  ['/missing.pdf', /no page/],
  ['www.example.org', /must start with https/],
  ['https://', /not a whole address/],
  ['javascript:alert(1)', /not allowed.*https/],
  ['JaVaScRiPt:x', /not allowed/],
  ['data:text/html,x', /not allowed/],
  ['//example.org', /not allowed/],
])('a link to %s is an error', (href, message) => {
  expectProblems([saying(`See [this](‸${href}).`), ...others], message)
})
