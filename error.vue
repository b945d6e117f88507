<script setup lang="ts">
import type { NuxtError } from '#app'
import { useCatalogue } from './components/catalogue/useCatalogue.ts'
import { SOURCE_LOCALE } from './schemas/choices.ts'

defineProps<{ error: NuxtError }>()
const { games } = await useCatalogue(SOURCE_LOCALE)
</script>

<template>
  <MissingPage :games="games" :fault="error.status === 404 ? undefined : error.message" />
</template>
