- id: term-wood
  name: madera
  topic: Materias primas
  text: La materia prima de los bosques. Hace falta para carreteras y poblados.
  aliases: [leña, tronco, troncos, árbol, árboles]
  images:
    - alt: Madera
- id: term-brick
  name: arcilla
  topic: Materias primas
  text: La materia prima de los cerros. Hace falta para carreteras y poblados.
  aliases: [ladrillo, barro, adobe, tabique]
  images:
    - alt: Arcilla
- id: term-wool
  name: lana
  topic: Materias primas
  text: La materia prima de los pastos. Cada poblado necesita una.
  aliases: [oveja, ovejita, borrego, cordero]
  images:
    - alt: Lana
- id: term-wheat
  name: cereal
  topic: Materias primas
  text: La materia prima de los sembrados. Hace falta para poblados y ciudades.
  aliases: [trigo, paja, grano, heno, espiga]
  images:
    - alt: Cereal
- id: term-ore
  name: mineral
  topic: Materias primas
  text: La materia prima de las montañas. Una ciudad necesita tres.
  aliases: [piedra, roca, hierro, metal, carbón]
  images:
    - alt: Mineral
- id: term-hex
  name: hexágono
  topic: El tablero
  text: Cada pieza de seis lados del tablero.
  aliases: [loseta, casilla, terreno, territorio]
  images:
    - alt: Hexágonos de terreno
- id: term-edge
  name: arista
  topic: El tablero
  text: >-
    Un lado de un hexágono, donde van las carreteras. Tiene sitio para una sola pieza. El reglamento español la llama
    «camino».
  aliases: [borde, lado del hexágono]
- id: term-intersection
  name: encrucijada
  topic: El tablero
  text: Una esquina de un hexágono, donde se juntan las aristas. Los edificios van en las encrucijadas.
  aliases: [intersección, esquina, vértice, cruce, nodo]
- id: term-number-disc
  name: ficha numerada
  topic: El tablero
  text: >-
    La ficha de un hexágono que indica con qué número produce. Cuantos más puntitos tiene, más probable es el número.
  aliases: [ficha de número, ficha numérica, disco, numerito]
  images:
    - alt: Fichas numeradas
- id: term-forest
  name: bosque
  topic: El tablero
  text: Un hexágono que produce madera.
  aliases: [arboleda, selva]
  images:
    - alt: Un hexágono de bosque
- id: term-hills
  name: cerro
  topic: El tablero
  text: Un hexágono que produce arcilla.
  aliases: [colina, loma, cantera de arcilla]
  images:
    - alt: Un hexágono de cerro
- id: term-pasture
  name: pasto
  topic: El tablero
  text: Un hexágono que produce lana.
  aliases: [prado, pradera, pastizal]
  images:
    - alt: Un hexágono de pasto
- id: term-fields
  name: sembrado
  topic: El tablero
  text: Un hexágono que produce cereal.
  aliases: [campo, cultivo, trigal, sembradío]
  images:
    - alt: Un hexágono de sembrado
- id: term-mountains
  name: montaña
  topic: El tablero
  text: Un hexágono que produce mineral.
  aliases: [monte, mina, cordillera]
  images:
    - alt: Un hexágono de montaña
- id: term-desert
  name: desierto
  topic: El tablero
  text: Un hexágono de tierra sin número, que no produce nada.
  aliases: [arena, dunas]
  images:
    - alt: Un hexágono de desierto
- id: term-port
  name: puerto
  topic: El tablero
  text: Un lugar de la costa donde un edificio tuyo te permite comerciar con la banca a 3:1 o a 2:1.
  aliases: [muelle, embarcadero]
  images:
    - alt: Un puerto
- id: term-road
  name: carretera
  topic: Piezas
  text: Una pieza que se construye en una arista y te lleva a sitios nuevos. Cuesta 1 madera y 1 arcilla.
  aliases: [camino, calle, caminito, palito]
  images:
    - alt: Una carretera
- id: term-settlement
  name: poblado
  topic: Piezas
  text: >-
    Tu edificio pequeño, que vale 1 punto de victoria. Recibe 1 carta cuando produce un hexágono que toca.
  aliases: [pueblo, aldea, casa, casita, asentamiento, choza]
  images:
    - alt: Un poblado
- id: term-city
  name: ciudad
  topic: Piezas
  text: Tu edificio grande, que vale 2 puntos de victoria. Es un poblado mejorado y recibe más.
  aliases: [casa grande, castillo, edificio grande]
  images:
    - alt: Una ciudad
- id: term-robber
  name: ladrón
  topic: Piezas
  text: La figura que impide producir a un hexágono. Al moverla puedes robar una carta.
  aliases: [bandido, ratero, caco, chorro, bandolero, peón negro, muñeco gris]
  images:
    - alt: El ladrón
- id: term-supply
  name: banca
  topic: El juego
  text: Los montones de cartas de materia prima, boca arriba, de los que recibes y a los que pagas.
  aliases: [banco, reserva, suministro, pozo]
- id: term-active-player
  name: jugador activo
  topic: El juego
  text: El jugador al que le toca el turno.
  aliases: [jugador en turno, jugador de turno, jugador actual]
- id: term-action-phase
  name: fase de acciones
  topic: El juego
  text: La parte de tu turno que sigue a la producción, en la que comercias y construyes en cualquier orden.
  aliases: [fase de construcción, fase de comercio]
- id: term-distance-rule
  name: regla de la distancia
  topic: El juego
  text: No puede haber dos edificios en encrucijadas vecinas.
  aliases: [regla de separación, regla de los dos caminos]
- id: term-victory-point
  name: punto de victoria
  topic: El juego
  text: La medida de quién va ganando. Tu meta son {{victoryPoints}}.
  aliases: [PV, puntuación, puntaje]
  images:
    - alt: Un punto de victoria
- id: term-longest-route
  name: Gran ruta comercial
  topic: El juego
  text: Una carta especial que vale 2 puntos de victoria, para la ruta ininterrumpida más larga, de 5 o más.
  aliases: [camino más largo, carretera más larga, ruta más larga, mayor ruta comercial, gran ruta, ruta comercial]
  images:
    - alt: La carta especial Gran ruta comercial
- id: term-largest-army
  name: Gran ejército de caballería
  topic: El juego
  text: Una carta especial que vale 2 puntos de victoria, para quien más Caballeros haya jugado, 3 o más.
  aliases: [gran ejército, ejército más grande, mayor ejército, ejército]
  images:
    - alt: La carta especial Gran ejército de caballería
- id: term-dev-card
  name: carta de desarrollo
  topic: Cartas de desarrollo
  text: >-
    Una carta que se compra sin verla por 1 lana, 1 cereal y 1 mineral, y se guarda en secreto hasta usarla.
  aliases: [desarrollo, tarjeta de desarrollo, carta de evolución, carta sorpresa, carta de acción]
  images:
    - alt: Cartas de desarrollo
- id: term-knight-card
  name: Caballero
  topic: Cartas de desarrollo
  text: Una carta de desarrollo que mueve el ladrón y roba una carta, sin descartes.
  aliases: [soldado, carta de caballero, guerrero]
  images:
    - alt: Una carta de Caballero
- id: term-road-building-card
  name: Construcción de carreteras
  topic: Cartas de desarrollo
  text: Una carta de desarrollo que te da 2 carreteras gratis.
  aliases: [construcción de caminos, carta de carreteras, carta de caminos, carreteras gratis]
  images:
    - alt: Una carta de Construcción de carreteras
- id: term-invention-card
  name: Invento
  topic: Cartas de desarrollo
  text: Una carta de desarrollo que te da 2 materias primas cualesquiera de la banca.
  aliases: [año de abundancia, año de la abundancia, abundancia, descubrimiento, invención]
  images:
    - alt: Una carta de Invento
- id: term-monopoly-card
  name: Monopolio
  topic: Cartas de desarrollo
  text: Una carta de desarrollo que quita a tus rivales todas sus cartas de una materia prima.
  aliases: [monopoly]
  images:
    - alt: Una carta de Monopolio
- id: term-victory-point-card
  name: carta de punto de victoria
  topic: Cartas de desarrollo
  text: Una carta de desarrollo que vale 1 punto y se mantiene oculta hasta que ganas.
  aliases: [carta de PV, carta de punto, iglesia, ayuntamiento, biblioteca, mercado, universidad]
  images:
    - alt: Una carta de punto de victoria
