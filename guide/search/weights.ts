import type { ListName } from '../../schemas/item.ts'

/** Every figure that ranking depends on. `tableside bench search` shows what a change does. */
export const WEIGHTS = {
  // How surely one word stands for another, up to 1.
  alias: 0.95,
  otherAlias: 0.7,
  rewordedAlias: 0.8,
  synonym: 0.75,
  hint: 0.45,
  kind: 0.6,
  member: 0.55,
  likelySlip: 0.9,
  slip: 0.8,
  doubtfulSlip: 0.5,
  completion: 0.85,
  /** How much it helps a guess that the guide often uses the word. */
  commonGuess: 0.04,

  // How much a word of the question matters, beside its rarity.
  minorWord: 0.4,
  /** The most that all minor words together count for, against the others. */
  minorWords: 0.9,
  unknownWord: 0.6,
  numberWord: 0.8,
  thingWord: 1.25,
  /** For a word that no title or keyword has. */
  passingWord: 0.8,
  /** Below 1, it narrows the gap between rare and common words. */
  rarityPower: 0.9,
  /** At 1, a phrase counts as one word; at 0, as all its words. */
  phraseDamping: 0.4,

  // What a mention counts for, by where it stands.
  title: 2.5,
  keyword: 2,
  text: 1,
  label: 0.5,
  box: 0.5,
  check: 0.6,
  replaced: 0.4,
  /** BM25's k1 and b. */
  saturation: 1.2,
  lengthPenalty: 0.5,

  // The parts of a score, beside BM25's 1; match.ts and rank.ts say what each measures.
  coverage: 0.5,
  sentence: 0.3,
  titleAsked: 0.22,
  keywordAsked: 0.2,
  /** For a title that is all but the question itself. */
  echo: 0.6,
  /** For a rule whose title is the question's key words, letter for letter and in order. */
  named: 0.5,
  pairs: 0.2,
  linked: 0.15,
  borrowed: 0.33,

  // What a whole score is multiplied by.
  repeated: 0.9,
  /** Added to 1 for an expansion's item, which is likelier to be asked about than the game's own. */
  expansion: 0.05,
  /** Added to the weights of terms, tips and the pitch, for a question that asks for their like. */
  meaning: 0.3,
  advice: 0.45,
  overview: 0.65,
  /** What a question of the guide counts for against bare key words, which ask for the general rule. */
  narrowCase: 0.93,
}

/** When to stay silent, and when to name an expansion that is off. */
export const LIMITS = {
  /** How much of a question an answer must have, when all its words are familiar and when most are strange. */
  coverage: 0.22,
  coverageInDoubt: 0.75,
  /** How many plain words one of the game's own things is worth, as a sign that a question is about the game. */
  thingTrust: 4,
  /** The least score of a ruling, against the best one, and against an expansion's where the table lacks the thing. */
  shareOfBest: 0.5,
  shareOfAway: 0.8,
  /** A table lacks a word that fewer of its items than this have. */
  usesOfAbsentWord: 4,

  /** For an expansion that is off: how much of the subject it must have, and how much more than the table has. */
  subjectAway: 0.6,
  subjectLeadAway: 0.3,
  /** The same lead, where the table lacks a word of the question. */
  subjectLeadAbsent: 0.12,
  /** Its least score, against the table's best and against the best of its like. */
  scoreLeadAway: 1.1,
  shareOfBestAway: 0.8,
}

/** How readily each list's items are given as the ruling. */
export const LIST_WEIGHTS: Record<ListName, number> = {
  faq: 1,
  rules: 1,
  setup: 0.9,
  turn: 0.9,
  winning: 0.9,
  mistakes: 0.88,
  modules: 0.85,
  deepDive: 0.75,
  components: 0.75,
  terms: 0.7,
  strategies: 0.7,
  aid: 0.7,
  pitch: 0.6,
  introduction: 0.6,
  phases: 0,
}
