import { CatalogueElement } from '../catalogue/catalogue-element.ts'
import { handleLanguageLinks } from '../site/language-links.ts'

customElements.define('ts-catalogue', CatalogueElement)
handleLanguageLinks()
