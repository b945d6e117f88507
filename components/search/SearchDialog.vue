<script setup lang="ts">
import { useGuide } from '../guide/context.ts'

const { facts, t } = useGuide()
</script>

<template>
  <UiDialog name="search" :title="t('search.title')" size="sheet">
    <template #head>
      <input
        type="search" class="field" :aria-label="t('search.title')" :placeholder="t('search.placeholder')"
        enterkeyhint="search" autocomplete="off" autocapitalize="none" maxlength="300"
      >
    </template>
    <div class="grow overflow-auto overscroll-contain p-4">
      <p role="status" class="text-sm text-soft">{{ t('search.hint') }}</p>
      <a v-if="facts.manualUrl" :href="facts.manualUrl" class="button mt-3" data-manual hidden>{{ t('guide.manual') }}</a>
      <section class="notice mt-3" data-elsewhere hidden>
        <h2 class="eyebrow">{{ t('search.elsewhere') }}</h2>
        <div class="*:block *:min-h-11 *:content-center *:py-1" />
      </section>
      <ol class="mt-3 grid grid-cols-1 gap-3" data-rulings />
    </div>
    <ul hidden data-pattern>
      <li class="rounded-2xl border border-line bg-card p-4 pb-1 first:border-accent">
        <div data-ruling />
        <div class="mt-2 -ml-2.5 flex flex-wrap">
          <button type="button" class="button quiet" data-large>{{ t('search.large') }}</button>
          <button type="button" class="button quiet" data-copy>{{ t('share.copy') }}</button>
          <a class="button quiet" data-place>{{ t('search.open') }}</a>
        </div>
      </li>
    </ul>
  </UiDialog>
</template>
