<script setup lang="ts">
import { createError, useRoute } from '#imports'
import { useCatalogue } from '../../components/catalogue/useCatalogue.ts'

const locale = String(useRoute().params.locale)
if (!(await useCatalogue(locale)).locales.includes(locale)) throw createError({ status: 404 })
</script>

<template>
  <OfflinePage :locale="locale" />
</template>
