<script setup lang="ts">
import { useCatalogue } from '../components/catalogue/useCatalogue.ts'
import { SOURCE_LOCALE } from '../schemas/choices.ts'

const catalogue = await useCatalogue(SOURCE_LOCALE)
</script>

<template>
  <CataloguePage :catalogue="catalogue" :locale="SOURCE_LOCALE" is-home />
</template>
