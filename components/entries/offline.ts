import { listSavedGames } from '../offline/saved-games.ts'

// Storage may be blocked, and then no game is saved.
listSavedGames().catch(() => {})
