import { test } from 'vitest'
import { expectClean, expectProblems, saying, SVG } from '../samples.ts'

const files = { 'public/images/oil.svg': SVG }

test('pictures that exist are accepted wherever they stand', () => {
  const keys = 'cover: /images/oil.svg\nrules: [{ id: oil, text: A., images: [{ src: /images/oil.svg, alt: Oil }] }]'
  expectClean(files, saying('Pay ![oil](/images/oil.svg).', keys))
})

test('a missing picture is reported wherever it stands', () => {
  const keys = `cover: ‸/images/Oil.svg
rules: [{ id: oil, text: A., images: [{ src: ‸/images/oil.png, alt: Oil }] }]
terms: [{ id: lamp, name: Lamp, text: A., image: { src: ‸/images/../../oil.svg, alt: Oil } }]`
  expectProblems(
    [files, saying('Pay ![oil](‸https://example.org/oil.svg).', keys)],
    /letter case counts/, /Did you mean "\/images\/oil.svg"/, /must stay inside public/, /another site/,
  )
})
