<script setup lang="ts">
import type { Entry } from '../../guide/merge/types.ts'
import { plainBlocks } from '../../guide/text/plain.ts'
import { useGuide } from '../guide/context.ts'
import { createGuideText } from './guide-text.ts'

const { entry } = defineProps<{ entry: Entry }>()
const context = useGuide()
const { selection, isLive, t } = context
const text = createGuideText(context)

const OPENING_WORDS = 6

/** An item with no title goes by its first words. */
function labelOf({ title, text: body }: Entry): string {
  if (title) return title
  const words = plainBlocks(body).split(/\s+/)
  return words.slice(0, OPENING_WORDS).join(' ') + (words.length > OPENING_WORDS ? '…' : '')
}

const related = context.relatedTo(entry).filter(other => (isLive || selection.shown.has(other.id)) && (other.title || other.text))
const isShown = ({ id }: Entry): boolean => selection.shown.has(id)
</script>

<template>
  <div v-if="related.length || entry.aliases?.length || entry.source || entry.basis" class="item-notes">
    <p v-if="entry.aliases?.length">{{ t('item.aliases') }}: {{ entry.aliases.join(', ') }}</p>
    <p v-if="entry.source || entry.basis">
      <b v-if="entry.basis" :class="entry.basis === 'unconfirmed' ? 'text-wrong' : 'font-semibold'">{{ t(`item.${entry.basis}`) }}</b>
      <span v-if="entry.source" v-html="`${entry.basis ? ' ·' : `${t('item.source')}:`} ${text.line(entry.source)}`" />
    </p>
    <p v-if="related.length" class="print:hidden" data-related :hidden="!related.some(isShown)">
      {{ t('item.see') }}:
      <a
        v-for="other in related" :key="other.id" :href="`#${other.id}`" :hidden="!isShown(other)"
        v-html="text.line(labelOf(other))"
      />
    </p>
  </div>
</template>
