- id: box-hexes
  name: Hexágonos de terreno
  text: 4 bosques, 4 pastos, 4 sembrados, 3 cerros, 3 montañas y 1 desierto.
  images:
    - alt: Hexágonos de terreno
- id: box-frame
  name: Piezas del marco de mar
  text: 'Llevan impresos 9 puertos: cuatro 3:1 y un 2:1 por cada materia prima.'
  images:
    - alt: Una pieza del marco de mar
- id: box-discs
  name: Fichas numeradas
  text: Un 2, un 12 y dos de cada número del 3 al 6 y del 8 al 11, con las letras de la A a la R al dorso.
  images:
    - alt: Fichas numeradas
- id: box-resource-cards
  name: Cartas de materia prima
  text: '19 de cada: madera, arcilla, lana, cereal y mineral.'
  images:
    - alt: Cartas de materia prima
- id: box-dev-cards
  name: Cartas de desarrollo
  text: >-
    14 Caballeros, 5 cartas de punto de victoria y 2 de cada una de estas: Construcción de carreteras, Invento y
    Monopolio.
  images:
    - alt: Cartas de desarrollo
- id: box-longest-route
  name: Carta especial Gran ruta comercial
  text: Vale 2 puntos de victoria.
  images:
    - alt: La carta especial Gran ruta comercial
- id: box-largest-army
  name: Carta especial Gran ejército de caballería
  text: Vale 2 puntos de victoria.
  images:
    - alt: La carta especial Gran ejército de caballería
- id: box-settlements
  name: Poblados
  text: 5 de cada uno de los cuatro colores.
  images:
    - alt: Un poblado
- id: box-cities
  name: Ciudades
  text: 4 de cada uno de los cuatro colores.
  images:
    - alt: Una ciudad
- id: box-roads
  name: Carreteras
  text: 15 de cada uno de los cuatro colores.
  images:
    - alt: Una carretera
- id: box-robber
  name: Ladrón
  text: No es de nadie.
  images:
    - alt: El ladrón
- id: box-dice
  name: Dados
  text: Se tiran juntos y se suman.
  images:
    - alt: Dos dados
- id: box-player-aids
  name: Tablas de costes
  text: Un recordatorio de los costes de construcción.
  images:
    - alt: Una tabla de costes
- id: box-trays
  name: Portacartas
  text: Contienen las cartas de la banca.
  images:
    - alt: Portacartas
