import { improveGuide } from '../guide/improve.ts'
import { followAddress } from '../table/live.ts'

followAddress()
improveGuide()
