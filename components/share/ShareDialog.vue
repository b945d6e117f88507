<script setup lang="ts">
import { useGuide } from '../guide/context.ts'

const { t } = useGuide()
</script>

<template>
  <UiDialog name="share" :title="t('share.title')" size="card">
    <div class="grid grid-cols-1 gap-3 overflow-auto p-4">
      <p class="text-base text-soft">{{ t('share.hint') }}</p>
      <div class="mx-auto w-full max-w-64 overflow-hidden rounded-xl" role="img" :aria-label="t('share.code')" data-code />
      <input type="text" class="field" :aria-label="t('share.address')" readonly>
      <button type="button" class="button primary" data-copy>{{ t('share.copy') }}</button>
    </div>
  </UiDialog>
</template>
