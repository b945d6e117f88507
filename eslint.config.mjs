import { createConfigForNuxt } from '@nuxt/eslint-config/flat'

export default createConfigForNuxt({ features: { stylistic: true } }).append(
  { ignores: ['.tableside/', '.data/', 'test-results/', 'playwright-report/'] },
  {
    files: ['**/*.vue'],
    rules: {
      // Guide text becomes HTML in guide/text, which escapes everything else.
      'vue/no-v-html': 'off',
      'vue/max-attributes-per-line': 'off',
      'vue/singleline-html-element-content-newline': 'off',
      'vue/require-default-prop': 'off',
    },
  },
  {
    files: ['**/*.ts', '**/*.vue'],
    ignores: ['tests/**'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
)
