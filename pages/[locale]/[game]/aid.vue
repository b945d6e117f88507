<script setup lang="ts">
import { useFamily } from '../../../components/guide/useFamily.ts'

const family = await useFamily()
</script>

<template>
  <AidPage :family="family" />
</template>
