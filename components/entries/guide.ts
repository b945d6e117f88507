import { improveGuide } from '../guide/improve.ts'

improveGuide()
