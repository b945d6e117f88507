<!-- The script names here what the address asks for and the page cannot show. -->
<template>
  <div role="status" class="notice mb-4 empty:sr-only print:hidden" data-refusals />
</template>
