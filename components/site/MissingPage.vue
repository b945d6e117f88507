<script setup lang="ts">
import { SOURCE_LOCALE } from '../../schemas/choices.ts'
import type { Listed } from '../catalogue/useCatalogue.ts'
import { interfaceText, site } from './site.ts'
import { usePageHead } from './usePageHead.ts'

defineProps<{
  games: Listed[]
  /** On the dev server, an error other than a missing page. */
  fault?: string
}>()

const MOST_GAMES = 12

// A static host has one such page for every address, so it cannot follow the address's language.
const locale = SOURCE_LOCALE
const { t } = interfaceText(locale)
usePageHead({ locale, title: `${t('missing.title')} · ${site.name}`, description: t('missing.text'), isIndexed: false, entry: 'catalogue' })
</script>

<template>
  <SiteFrame :locale="locale">
    <h1 class="mt-8 text-4xl md:text-6xl">{{ t('missing.title') }}</h1>
    <p class="mt-4 max-w-2xl text-soft md:text-xl">{{ fault ?? t('missing.text') }}</p>
    <form :action="site.base + locale" role="search" class="my-8 flex max-w-md gap-2">
      <input type="search" name="q" class="field" :aria-label="t('catalogue.find')" :placeholder="t('catalogue.find')">
      <button type="submit" class="button primary px-0" :aria-label="t('catalogue.find')"><UiIcon name="search" /></button>
    </form>
    <GameList :games="games.slice(0, MOST_GAMES)" :locale="locale" />
  </SiteFrame>
</template>
