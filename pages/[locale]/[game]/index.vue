<script setup lang="ts">
import { useFamily } from '../../../components/guide/useFamily.ts'

const family = await useFamily()
</script>

<template>
  <GuidePage :family="family" kind="guide" />
</template>
