- id: faq-first-player
  question: ¿Quién empieza?
  answer: >-
    Quien saque la tirada más alta, antes de colocar ninguna pieza. Ese jugador coloca primero y, cuando todos han
    colocado, juega también el primer turno. El reglamento no dice nada de los empates; lo habitual es volver a tirar.
  tags: [preparación, orden del turno]
  keywords: [jugador inicial, quién sale, quién va primero, quién arranca]
  source: Reglamento de 2025
- id: faq-placement-order
  question: ¿En qué orden colocamos los poblados iniciales?
  answer: >-
    El primero, en el sentido de las agujas del reloj; el segundo, en orden inverso. Con cuatro jugadores es
    1-2-3-4-4-3-2-1, así que el último coloca dos veces seguidas.
  tags: [preparación, orden del turno]
  keywords: [serpiente, ida y vuelta, fase de fundación]
  source: Reglamento de 2025
- id: faq-starting-cards
  question: ¿Recibo materias primas iniciales por los dos poblados?
  answer: >-
    No, solo por el segundo que colocas: 1 carta por cada hexágono productivo que toque, es decir, 3 como máximo.
  tags: [preparación, materias primas]
  keywords: [mano inicial, con cuántas cartas empiezo, recursos iniciales]
  source: Reglamento de 2025
- id: faq-starting-linked
  question: ¿Mis poblados iniciales tienen que estar conectados?
  answer: >-
    No. Pueden estar muy separados y nunca estás obligado a unirlos. Cada uno debe respetar la regla de la distancia.
  tags: [preparación, construcción]
  keywords: [unidos, cerca, juntos]
  source: Almanaque de la 5.ª edición inglesa
- id: faq-starting-road
  question: ¿Dónde va mi segunda carretera inicial?
  answer: >-
    En una arista que toque el segundo poblado, el que acabas de colocar. No puedes usarla para prolongar tu primera
    carretera.
  tags: [preparación, carreteras]
  keywords: [camino inicial, carretera gratis, pegada]
  source: Reglamento de 2025
- id: faq-start-on-port
  question: ¿Puedo empezar en un puerto o en la costa?
  answer: >-
    Sí. Un poblado inicial puede ir en la costa, con puerto o sin él. Allí solo tocará uno o dos hexágonos de tierra.
  tags: [preparación, puertos]
  keywords: [colocación inicial, fase de fundación]
  source: FAQ de la editorial (según resúmenes de terceros)
- id: faq-red-numbers
  question: ¿Pueden estar juntos un 6 y un 8?
  answer: >-
    No, los números rojos van separados. La espiral alfabética ya se encarga de ello. Si repartes las fichas al azar,
    intercámbialas hasta que ningún 6 u 8 quede junto a otro 6 u 8.
  tags: [preparación, números]
  keywords: [adyacentes, pegados, fichas rojas]
  source: Almanaque de la 5.ª edición inglesa
- id: faq-disc-letters
  question: ¿Para qué sirven las letras del dorso de las fichas numeradas?
  answer: >-
    Indican el orden de colocación: de la A a la R, en espiral y en sentido contrario a las agujas del reloj, desde un
    hexágono de una esquina. En la 5.ª edición inglesa queda 5, 2, 6, 3, 8, 10, 9, 12, 11, 4, 8, 10, 9, 4, 5, 6, 3,
    11. No hemos confirmado la secuencia en la edición de 2025.
  tags: [preparación, números]
  keywords: [abecedario, alfabeto, detrás de los números]
  source: Reglamento de 2025; almanaque de la 5.ª edición inglesa
- id: faq-disc-dots
  question: ¿Qué significan los puntitos que hay bajo los números?
  answer: >-
    Indican la probabilidad del número: cada puntito es una posibilidad entre 36. El 6 y el 8 tienen cinco y van en
    rojo porque son los que más producen. El 2 y el 12 tienen uno.
  tags: [números, materias primas]
  keywords: [puntos de las fichas, probabilidad, por qué rojos, mejores números]
  source: Se deduce del reglamento de 2025
- id: faq-desert
  question: ¿El desierto produce algo?
  answer: >-
    No. No lleva ficha numerada y nunca da cartas, ni siquiera al principio. Aun así, puedes construir en sus aristas
    y encrucijadas.
  tags: [preparación, materias primas]
  keywords: [arena]
  source: Reglamento de 2025
- id: faq-editions
  question: Mi caja inglesa dice lumber, grain y harbor. ¿Es el mismo juego?
  answer: >-
    Sí. La edición inglesa de 2025 cambió lumber por wood (madera), grain por wheat (cereal) y harbor por port
    (puerto). Los costes y el objetivo no cambiaron.
  tags: [preparación, materias primas]
  keywords: [quinta edición, sexta edición, diferencia, versión antigua, nombres nuevos, los colonos de Catán]
  source: Reglamento de 2025; almanaque de la 5.ª edición inglesa
- id: faq-two-players
  question: ¿Podemos jugar dos personas, o cinco o seis?
  answer: >-
    Solo con la caja básica, no: es para 3 o 4. Para cinco o seis hace falta la ampliación para 5–6 jugadores. Hay una
    variante oficial para dos jugadores, Catan para dos, en Mercaderes y Bárbaros.
  tags: [preparación, orden del turno]
  keywords: [cuántos jugadores, número de jugadores, 2 jugadores, 5 jugadores, 6 jugadores, solitario]
  source: Reglamento de 2025
- id: faq-three-players
  tags: [preparación, orden del turno]
  question: ¿Cambia algo con tres jugadores?
  answer: >-
    El turno, los costes y los puntos necesarios para ganar son los mismos que con cuatro. Un tablero fijo o un
    escenario pueden prepararse de otra forma para tres, y sus pasos lo indican.
  keywords: [partida de 3, somos tres]
  source: Reglamento de 2025
- id: faq-collect-off-turn
  question: ¿Recibo materias primas cuando no es mi turno?
  answer: >-
    Sí. Siempre que un hexágono produce, reciben cartas todos los jugadores con un edificio en él, sea de quien sea el
    turno.
  tags: [materias primas, orden del turno]
  keywords: [otro saca mi número, todos cobran, recursos]
  source: Reglamento de 2025
- id: faq-forgot-collect
  tags: [materias primas, orden del turno]
  question: ¿Qué pasa si antes se me olvidó recoger mis materias primas?
  answer: >-
    No hemos encontrado una respuesta oficial sobre las cartas que un jugador no recogió. Acordad en la mesa si pueden
    tomarse más tarde, y aplicadlo igual a todos.
  keywords: [olvidé cobrar, no me di cuenta, demasiado tarde]
  source: No se ha encontrado respuesta en el reglamento
- id: faq-two-on-one-hex
  question: Si tengo dos poblados en el mismo hexágono, ¿producen los dos?
  answer: Sí. Cada edificio del hexágono recibe por separado, así que dos poblados te dan 2 cartas.
  tags: [materias primas, construcción]
  keywords: [varios, misma casilla, cobro doble]
  source: Reglamento de 2025
- id: faq-city-production
  question: ¿Cuántas materias primas recibe una ciudad?
  answer: Dos cartas por cada uno de sus hexágonos que produzca, en lugar de la única que recibe un poblado.
  tags: [materias primas, construcción]
  keywords: [doble, cuántos recursos da]
  source: Reglamento de 2025
- id: faq-refuse-cards
  question: ¿Puedo rechazar materias primas para no acumular cartas?
  answer: No. Debes tomar todo lo que produzcan tus edificios.
  tags: [materias primas, mano]
  keywords: [renunciar, no cobrar, recursos]
  source: FAQ de la editorial (según resúmenes de terceros)
- id: faq-shortage
  question: ¿Qué pasa si a la banca se le acaba una materia prima?
  answer: >-
    Si el montón no alcanza para dar a todos lo suyo, esta vez nadie recibe esa materia prima. La excepción es que le
    corresponda a un solo jugador: entonces se lleva lo que quede. Las demás materias primas se reparten como siempre.
  tags: [materias primas, mano]
  keywords: [banco vacío, no hay suficientes cartas, se agota un recurso]
  source: Reglamento de 2025; almanaque de la 5.ª edición inglesa
- id: faq-must-roll
  question: ¿Es obligatorio tirar los dados?
  answer: Sí. La tirada es obligatoria, así que no puedes saltártela para evitar un 7.
  tags: [orden del turno, números]
  keywords: [pasar, no tirar, lanzar]
  source: Reglamento de 2025
- id: faq-doubles
  tags: [orden del turno, números]
  question: ¿Pasa algo especial si saco dobles?
  answer: >-
    No. Dos dados iguales no dan otra tirada ni otro turno.
  keywords: [dados iguales, repetir tirada]
  source: Reglamento de 2025
- id: faq-before-production
  question: ¿Puedo comerciar o construir antes de tirar los dados?
  answer: No. Primero va la producción; para comerciar y construir hay que esperar a tu fase de acciones.
  tags: [orden del turno, comercio, construcción]
  keywords: [al empezar el turno]
  source: Reglamento de 2025
- id: faq-trade-after-building
  question: ¿Puedo volver a comerciar después de construir?
  answer: Sí. En tu fase de acciones puedes comerciar y construir en el orden que quieras.
  tags: [orden del turno, comercio, construcción]
  keywords: [construir y luego cambiar]
  source: Reglamento de 2025
- id: faq-build-many
  question: ¿Cuántas cosas puedo construir en un turno?
  answer: >-
    Todas las que puedas pagar, mientras tengas piezas y sitios válidos para ellas. Puedes construir una carretera y
    luego un poblado en su extremo en el mismo turno.
  tags: [construcción, orden del turno]
  keywords: [varias, más de una, límite]
  source: Reglamento de 2025
- id: faq-build-off-turn
  question: ¿Puedo construir en el turno de otro?
  answer: >-
    No. Aunque un trato acabe de darte las cartas que necesitas, debes esperar a tu propia fase de acciones.
  tags: [construcción, orden del turno]
  keywords: [fuera de turno, no es mi turno]
  source: Reglamento de 2025
- id: faq-hand-limit
  question: ¿Hay un límite de cartas de materia prima en la mano?
  answer: >-
    No. Puedes tener las que quieras y no se descarta al final del turno. Una mano grande corre peligro cuando sale un
    7.
  tags: [mano, siete]
  keywords: [máximo de cartas, cuántas cartas puedo tener, más de 7 cartas]
  source: Reglamento de 2025
- id: faq-hand-secret
  question: ¿Tengo que enseñar mis cartas o decir cuántas tengo?
  answer: Debes decir la verdad sobre cuántas tienes, pero cuáles son es secreto tuyo.
  tags: [mano, materias primas]
  keywords: [esconder, mentir, contar, públicas, boca arriba]
  source: Almanaque de la 5.ª edición inglesa
- id: faq-road-cost
  question: ¿Cuánto cuesta una carretera?
  answer: >-
    Una carretera cuesta 1 ![](/images/games/catan/icons/wood.svg) madera y 1 ![](/images/games/catan/icons/brick.svg)
    arcilla.
  tags: [construcción, carreteras]
  keywords: [precio, qué necesito]
  source: Reglamento de 2025
- id: faq-settlement-cost
  question: ¿Cuánto cuesta un poblado?
  answer: >-
    Un poblado cuesta 1 ![](/images/games/catan/icons/wood.svg) madera, 1 ![](/images/games/catan/icons/brick.svg)
    arcilla, 1 ![](/images/games/catan/icons/wool.svg) lana y 1 ![](/images/games/catan/icons/wheat.svg) cereal.
  tags: [construcción, materias primas]
  keywords: [precio, qué necesito]
  source: Reglamento de 2025
- id: faq-city-cost
  question: ¿Cuánto cuesta una ciudad?
  answer: >-
    Una ciudad cuesta 2 ![](/images/games/catan/icons/wheat.svg) cereales y 3 ![](/images/games/catan/icons/ore.svg)
    minerales, y sustituye a uno de tus poblados.
  tags: [construcción, materias primas]
  keywords: [precio, qué necesito, mejorar]
  source: Reglamento de 2025
- id: faq-distance
  question: ¿A qué distancia tienen que estar los poblados?
  answer: >-
    A 2 aristas como mínimo, lo que deja una encrucijada vacía entre ellos. Vale para todos los poblados y ciudades
    del tablero, incluidos los tuyos.
  tags: [construcción, preparación]
  keywords: [al lado, adyacente, separación, cerca, pegados, a una carretera, al lado de otro poblado]
  source: Reglamento de 2025
- id: faq-settlement-needs-road
  question: ¿Puedo construir un poblado sin una carretera que llegue hasta él?
  answer: No. Tras la preparación, una carretera tuya debe llegar a la encrucijada. La de un rival no cuenta.
  tags: [construcción, carreteras]
  keywords: [en cualquier sitio, sin conectar, suelto]
  source: Reglamento de 2025
- id: faq-settle-on-rival-road
  question: ¿Puedo construir un poblado en medio de la carretera de otro?
  answer: >-
    Sí, si tú también has llegado a esa encrucijada y la regla de la distancia lo permite. Sus carreteras siguen en el
    tablero, pero tu poblado corta su línea.
  tags: [construcción, carreteras]
  keywords: [cortar, romper, interrumpir, entre dos carreteras]
  source: Reglamento de 2025
- id: faq-road-past-building
  question: ¿Puedo construir una carretera a través del poblado o la ciudad de otro jugador?
  answer: >-
    No. Puedes construir hasta allí, pero no continuar por el otro lado. Sí puedes llegar más allá dando un rodeo.
  tags: [carreteras, construcción]
  keywords: [pasar, bloqueado, seguir, atravesar]
  source: Reglamento de 2025
- id: faq-settle-beyond
  question: ¿Puedo fundar un poblado al otro lado del poblado de un rival?
  answer: >-
    Sí, si llegas por otra parte y respetas la regla de la distancia. No puedes construir a través de su poblado para
    llegar.
  tags: [construcción, carreteras]
  keywords: [detrás, rodear, encerrado]
  source: Reglamento de 2025
- id: faq-road-past-road
  question: ¿Mi carretera puede cruzarse con la de otro jugador o pasar junto a ella?
  answer: >-
    Sí, en una encrucijada vacía. Su carretera solo ocupa su propia arista, así que puedes construir en cualquier
    arista libre que enlace con la tuya. Dos carreteras nunca comparten arista.
  tags: [carreteras, construcción]
  keywords: [en paralelo, al lado, cruce]
  source: Reglamento de 2025
- id: faq-road-coast
  question: ¿Puedo construir carreteras por la costa?
  answer: >-
    Sí. Una arista entre tierra y mar admite una carretera como cualquier otra, si está vacía y enlaza con una
    carretera o un edificio tuyos.
  tags: [carreteras, construcción]
  keywords: [orilla, borde exterior, agua]
  source: Reglamento de 2025
- id: faq-road-cut-off
  question: ¿Puedo prolongar una carretera que ha quedado cortada por un poblado?
  answer: >-
    Sí. Las carreteras que quedan más allá del nuevo poblado de un rival siguen siendo tuyas, y puedes seguir
    construyendo desde ellas.
  tags: [carreteras, construcción]
  keywords: [aislada, desconectada, partida en dos]
  source: FAQ de la editorial (según resúmenes de terceros)
- id: faq-city-direct
  question: ¿Puedo construir una ciudad sin tener antes un poblado ahí?
  answer: >-
    No. Una ciudad solo se construye sustituyendo uno de tus poblados. Puedes construir el poblado y convertirlo en
    ciudad en el mismo turno, pagando las dos cosas.
  tags: [construcción, puntos]
  keywords: [directamente, de golpe, saltarse]
  source: Reglamento de 2025
- id: faq-settlement-back
  question: ¿Recupero el poblado al convertirlo en ciudad?
  answer: Sí. La pieza del poblado vuelve a ti, y puedes pagar para construirlo de nuevo en otro sitio.
  tags: [construcción, puntos]
  keywords: [reutilizar, devolver, mejorar]
  source: Reglamento de 2025
- id: faq-out-of-pieces
  question: ¿Qué pasa si me quedo sin poblados, ciudades o carreteras?
  answer: >-
    No puedes construir más de ese tipo. Los límites son 5 poblados, 4 ciudades y 15 carreteras. Al convertir un
    poblado en ciudad, su pieza queda libre.
  tags: [construcción, carreteras]
  keywords: [sexto poblado, quinta ciudad, máximo, cuántos, se me acaban las piezas]
  source: Reglamento de 2025
- id: faq-piece-count
  tags: [construcción, carreteras]
  question: ¿Cuántos poblados, ciudades y carreteras tiene cada jugador?
  answer: >-
    Cada jugador tiene 5 poblados, 4 ciudades y 15 carreteras.
  keywords: [piezas por jugador, piezas de cada color]
  source: Reglamento de 2025
- id: faq-move-pieces
  question: ¿Puedo mover o retirar una carretera o un poblado?
  answer: No. No puedes decidir mover, vender ni retirar una carretera o un edificio ya colocados.
  tags: [construcción, carreteras]
  keywords: [deshacer, cambiar de sitio, destruir, levantar una pieza, ponerla en otro sitio]
  source: FAQ de la editorial (según resúmenes de terceros)
- id: faq-illegal-build
  tags: [construcción, carreteras]
  question: ¿Qué pasa si vemos más tarde que una pieza se construyó de forma ilegal?
  answer: >-
    No hemos encontrado una respuesta oficial sobre cómo corregir un error. Acordad en la mesa si la pieza se queda o
    si se retira y se devuelve su coste.
  keywords: [por error, sin querer, mal colocado, equivocación]
  source: No se ha encontrado respuesta en el reglamento
- id: faq-reserve-spot
  question: ¿Puedo reservar un sitio al que ha llegado mi carretera?
  answer: >-
    No. Hasta que construyas allí, cualquier otro que llegue a la encrucijada puede fundar su poblado en ella.
  tags: [construcción, carreteras]
  keywords: [guardar el sitio, apartar, me lo pido, quitarme el sitio]
  source: FAQ de la editorial (según resúmenes de terceros)
- id: faq-trade-off-turn
  question: ¿Puedo comerciar cuando no es mi turno?
  answer: >-
    Solo con el jugador activo, durante su fase de acciones. Puedes hacerle ofertas, pero no comerciar con nadie más
    ni con la banca.
  tags: [comercio, orden del turno]
  keywords: [otros dos jugadores, trato aparte]
  source: Reglamento de 2025
- id: faq-trade-first-turn
  question: ¿Se puede comerciar en el primer turno de la partida?
  answer: >-
    Con las reglas normales, sí: el primer turno es como cualquier otro. Prohibir el comercio al principio es una
    regla casera que no figura en ningún reglamento.
  tags: [comercio, orden del turno]
  keywords: [primera ronda, primera vuelta]
  source: Reglamento de 2025
- id: faq-trade-ratio
  question: ¿Los tratos entre jugadores tienen que ser de una carta por otra?
  answer: >-
    No. Vale cualquier cantidad, como 3 lanas por 1 mineral, si los dos estáis de acuerdo. Nadie está obligado nunca a
    aceptar una oferta.
  tags: [comercio, materias primas]
  keywords: [desigual, uno por uno, rechazar un cambio, obligar, proporción]
  source: Reglamento de 2025
- id: faq-gifts
  question: ¿Puedo regalar cartas?
  answer: >-
    No. Los dos jugadores deben dar algo. Tampoco vale disfrazar un regalo poniendo la misma materia prima en ambos
    lados, como 3 minerales por 1 mineral.
  tags: [comercio, mano]
  keywords: [regalo, donar, gratis, a cambio de nada, mismo recurso]
  source: Reglamento de 2025
- id: faq-promises
  question: ¿Puedo comerciar a cambio de una promesa, un favor o cartas futuras?
  answer: >-
    No. Un trato es de cartas por cartas, a la vista y en el acto. No se permite fiar, hacer intercambios secretos ni
    pagar por favores.
  tags: [comercio, mano]
  keywords: [préstamo, prestar, deuda, soborno, a crédito, más tarde, pagar en el próximo turno]
  source: FAQ de la editorial (según resúmenes de terceros)
- id: faq-supply-no-port
  question: ¿Puedo comerciar con la banca sin tener puerto?
  answer: >-
    Sí, a 4:1. En tu fase de acciones, paga 4 cartas de una materia prima por 1 de otra, tantas veces como quieras.
    Las 4 cartas deben ser iguales.
  tags: [comercio, puertos]
  keywords: [cuatro cartas distintas, mezclar, comercio marítimo]
  source: Reglamento de 2025
- id: faq-port-three
  question: ¿Cómo funciona un puerto 3:1?
  answer: >-
    Paga 3 cartas de una misma materia prima, la que quieras, y toma 1 de otra distinta. Las 3 cartas deben ser
    iguales, y necesitas un edificio en el puerto.
  tags: [puertos, comercio]
  keywords: [puerto genérico, interrogación, mezclar]
  source: Reglamento de 2025
- id: faq-port-two
  question: ¿Un puerto 2:1 sirve para cualquier materia prima?
  answer: >-
    No. Pagas 2 de la materia prima dibujada y tomas 1 de cualquier otra. Si pagas con otra cosa no hay descuento, ni
    siquiera a 3:1.
  tags: [puertos, comercio]
  keywords: [puerto especial, al revés, cualquier recurso]
  source: Reglamento de 2025; almanaque de la 5.ª edición inglesa
- id: faq-port-road
  question: ¿Basta con llegar a un puerto con una carretera para usarlo?
  answer: No. Necesitas un poblado o una ciudad tuyos en una de las dos encrucijadas del puerto.
  tags: [puertos, carreteras]
  keywords: [solo un camino]
  source: Reglamento de 2025
- id: faq-port-same-turn
  question: ¿Puedo usar un puerto en el mismo turno en que construyo en él?
  answer: Sí. Funciona en cuanto tu poblado está allí, tantas veces como puedas pagar.
  tags: [puertos, orden del turno]
  keywords: [inmediatamente, recién construido]
  source: Almanaque de la 5.ª edición inglesa
- id: faq-port-often
  question: ¿Cuántas veces puedo usar un puerto en un turno?
  answer: >-
    Tantas como puedas pagar, durante tu propia fase de acciones. Si tienes edificios en varios puertos, puedes
    usarlos todos.
  tags: [puertos, comercio]
  keywords: [más de una vez, límite, dos puertos]
  source: Reglamento de 2025
- id: faq-port-other-player
  question: ¿Puedo usar el puerto de otro jugador?
  answer: No. Un puerto solo sirve a quien tiene un edificio en él, y solo en su propia fase de acciones.
  tags: [puertos, comercio]
  keywords: [prestar, compartir, ajeno]
  source: Reglamento de 2025
- id: faq-supply-same
  question: ¿Puedo cambiar en la banca o en un puerto por la misma materia prima?
  answer: >-
    No. La carta que tomas debe ser distinta de las que pagas, así que no puedes reducir tu mano convirtiendo 4 lanas
    en 1 lana.
  tags: [comercio, puertos]
  keywords: [mismo recurso]
  source: Reglamento de 2025
- id: faq-discard-seven-cards
  question: ¿Descarto si tengo exactamente 7 cartas?
  answer: >-
    No. Con siete cartas estás a salvo. Cuando sale un 7 solo descartas si tienes 8 o más cartas de materia prima.
  tags: [siete, mano]
  keywords: [a partir de cuántas cartas, siete justas]
  source: Reglamento de 2025
- id: faq-discard-rounding
  question: Al descartar la mitad, ¿redondeo hacia arriba o hacia abajo?
  answer: >-
    El descarte se redondea hacia abajo. Con 9 cartas pierdes 4, y con 11 pierdes 5. Tú eliges qué cartas vuelven a la
    banca.
  tags: [siete, mano]
  keywords: [número impar, quién elige, redondeo, cuántas pierdo con 9 u 11 cartas]
  source: Reglamento de 2025
- id: faq-discard-who
  question: ¿El jugador que saca el 7 también tiene que descartar?
  answer: Sí. Descartan todos los que tengan demasiadas cartas, incluido el jugador activo.
  tags: [siete, mano]
  keywords: [el que tira, todos los jugadores]
  source: Reglamento de 2025
- id: faq-discard-twice
  question: Si después de descartar sigo teniendo más de 7 cartas, ¿vuelvo a descartar?
  answer: No. Descartas una sola vez por cada 7, te queden las cartas que te queden.
  tags: [siete, mano]
  keywords: [segunda vez, hasta quedarme con siete]
  source: FAQ de la editorial (según resúmenes de terceros)
- id: faq-discard-trade-first
  question: ¿Puedo comerciar o gastar cartas antes de descartar por un 7?
  answer: No. Los descartes se resuelven de inmediato, antes de que nadie comercie o construya.
  tags: [siete, comercio]
  keywords: [evitar el descarte]
  source: FAQ de la editorial (según resúmenes de terceros)
- id: faq-seven-turn
  question: ¿Puedo comerciar y construir después de sacar un 7?
  answer: Sí. Solo pierdes la producción. Una vez resuelto el 7, juega tu fase de acciones como siempre.
  tags: [siete, orden del turno]
  keywords: [pierdo el turno, se acaba el turno]
  source: Reglamento de 2025
- id: faq-seven-early
  question: ¿El 7 cuenta en la primera ronda?
  answer: Sí, desde el primer turno. Ignorar los primeros 7 o repetir la tirada es una regla casera.
  tags: [siete, orden del turno]
  keywords: [primera vuelta, ronda de gracia]
  source: Reglamento de 2025
- id: faq-robber-must-move
  question: ¿Tengo que mover el ladrón cuando sale un 7?
  answer: Sí. Debe ir a un hexágono distinto, aunque te venga bien donde está.
  tags: [ladrón, siete]
  keywords: [dejarlo, quedarse, misma casilla, opcional, obligatorio]
  source: Reglamento de 2025
- id: faq-robber-desert
  question: ¿Puedo devolver el ladrón al desierto?
  answer: Sí. El desierto es un hexágono válido para el ladrón, siempre que no esté ya en él.
  tags: [ladrón, siete]
  keywords: [volver, regresar, mover, casilla inicial]
  source: Almanaque de la 5.ª edición inglesa
- id: faq-robber-empty-hex
  question: ¿Puedo poner el ladrón en un hexágono vacío o en uno mío?
  answer: >-
    Sí. No hace falta que haya un rival en el hexágono. Si no hay ninguno, no robas nada. En un hexágono tuyo, también
    te bloquea a ti.
  tags: [ladrón, siete]
  keywords: [desocupado, donde no hay nadie]
  source: FAQ de la editorial (según resúmenes de terceros)
- id: faq-robber-low-score
  question: ¿Puedo robar a un jugador que solo tiene 2 puntos?
  answer: >-
    Con las reglas normales, sí: nadie está protegido. Perdonar a esos jugadores es el Ladrón amistoso, una variante
    oficial de Mercaderes y Bárbaros que hay que acordar de antemano.
  tags: [ladrón, puntos]
  keywords: [ladrón amable, ladrón amigable, el que va último]
  source: Reglamento de 2025; reglamento de Mercaderes y Bárbaros de 2025
- id: faq-robber-many
  question: ¿Robo a todos los que están en el hexágono del ladrón?
  answer: >-
    No. Elige a un rival con un edificio allí y quítale 1 carta. Ni una ciudad ni un segundo edificio hacen que sean 2.
  tags: [ladrón, mano]
  keywords: [cuántas cartas, varios jugadores, robar dos cartas a una ciudad]
  source: Reglamento de 2025
- id: faq-robber-choose-card
  question: ¿Puedo elegir qué carta robo con el ladrón?
  answer: No. Eliges al jugador y luego tomas una carta de su mano sin mirar.
  tags: [ladrón, mano]
  keywords: [al azar, escoger, ver]
  source: Reglamento de 2025
- id: faq-robber-no-cards
  question: ¿Qué pasa si el jugador al que robo no tiene cartas?
  answer: No te llevas nada. El ladrón se queda igualmente en su nuevo hexágono y lo bloquea.
  tags: [ladrón, mano]
  keywords: [mano vacía, sin cartas, robar a un jugador sin cartas, nada que robar]
  source: Almanaque de la 5.ª edición inglesa
- id: faq-robber-road
  question: ¿Puedo robar a un jugador que solo tiene una carretera en el hexágono del ladrón?
  answer: No. Con el ladrón solo se puede robar a quien tiene un poblado o una ciudad en ese hexágono.
  tags: [ladrón, carreteras]
  keywords: [quitar, camino]
  source: Reglamento de 2025
- id: faq-robber-duration
  question: ¿Cuánto tiempo bloquea el ladrón un hexágono?
  answer: >-
    Hasta que se vuelva a mover. Mientras tanto, ese hexágono no produce para nadie, aunque los demás con el mismo
    número sí.
  tags: [ladrón, materias primas]
  keywords: [se queda, quitarlo, echarlo, mismo número]
  source: Reglamento de 2025
- id: faq-robber-port
  question: ¿El ladrón me impide construir o usar un puerto?
  answer: >-
    No. Solo detiene la producción de ese hexágono. Puedes construir junto a él y comerciar en un puerto de allí como
    siempre.
  tags: [ladrón, puertos, construcción]
  keywords: [puerto bloqueado]
  source: FAQ de la editorial (según resúmenes de terceros)
- id: faq-dev-cost
  question: ¿Cuánto cuesta una carta de desarrollo y cuántas puedo comprar?
  answer: >-
    Cada una cuesta 1 ![](/images/games/catan/icons/wool.svg) lana, 1 ![](/images/games/catan/icons/wheat.svg) cereal
    y 1 ![](/images/games/catan/icons/ore.svg) mineral. En un turno puedes comprar todas las que puedas pagar.
  tags: [cartas de desarrollo, materias primas]
  keywords: [precio, comprar varias]
  source: Reglamento de 2025
- id: faq-dev-same-turn
  question: ¿Puedo jugar una carta de desarrollo en el mismo turno en que la compro?
  answer: >-
    No, debe esperar a un turno posterior. La excepción es una carta de punto de victoria con la que ganes la partida.
  tags: [cartas de desarrollo, orden del turno]
  keywords: [recién comprada, inmediatamente, nada más comprarla]
  source: Reglamento de 2025
- id: faq-dev-keep
  tags: [cartas de desarrollo, orden del turno]
  question: ¿Tengo que jugar una carta de desarrollo o puedo guardarla?
  answer: >-
    Puedes guardarla todo el tiempo que quieras, incluso toda la partida. Nada te obliga a jugarla.
  keywords: [para más tarde, no jugarla nunca, caduca]
  source: Reglamento de 2025
- id: faq-dev-two
  question: ¿Puedo jugar dos cartas de desarrollo en un turno?
  answer: >-
    No, solo una, y si la juegas antes de tirar ya cuenta como esa. Las cartas de punto de victoria que enseñas para
    ganar quedan fuera del límite.
  tags: [cartas de desarrollo, orden del turno]
  keywords: [cuántas, varias, dos caballeros]
  source: Reglamento de 2025
- id: faq-dev-buy-and-play
  question: ¿Puedo comprar una carta de desarrollo y jugar otra en el mismo turno?
  answer: >-
    Sí. Comprar no te impide jugar tu carta del turno, pero la que juegues debe ser de un turno anterior.
  tags: [cartas de desarrollo, orden del turno]
  keywords: [las dos cosas, carta antigua]
  source: Reglamento de 2025
- id: faq-dev-before-roll
  question: ¿Puedo jugar una carta de desarrollo antes de tirar los dados?
  answer: >-
    Sí, de cualquier tipo, siempre que la hayas comprado en un turno anterior. Será tu única carta de este turno.
  tags: [cartas de desarrollo, orden del turno]
  keywords: [caballero antes de los dados]
  source: Reglamento de 2025
- id: faq-dev-after-roll
  question: ¿Puedo jugar un Caballero después de ver la tirada, pero antes de repartir?
  answer: >-
    No. Una carta se juega antes de la tirada o en tu fase de acciones, que no empieza hasta que se ha resuelto la
    producción o el 7.
  tags: [cartas de desarrollo, orden del turno]
  keywords: [soldado, entre medias, antes de descartar, antes de cobrar]
  source: Se deduce del reglamento de 2025
- id: faq-dev-off-turn
  question: ¿Puedo jugar una carta de desarrollo en el turno de otro?
  answer: No. Solo se juegan en tu propio turno, así que un Caballero no te defiende de un robo.
  tags: [cartas de desarrollo, orden del turno]
  keywords: [reaccionar, defenderme, interrumpir, caballero como defensa, evitar que me roben]
  source: Reglamento de 2025
- id: faq-dev-discard
  question: ¿Las cartas de desarrollo cuentan en mi mano cuando sale un 7?
  answer: No. Ni se cuentan ni se descartan nunca.
  tags: [cartas de desarrollo, siete, mano]
  keywords: [límite de mano, perder la mitad]
  source: Reglamento de 2025
- id: faq-dev-trade
  question: ¿Puedo comerciar con cartas de desarrollo?
  answer: No. No se pueden cambiar ni regalar.
  tags: [cartas de desarrollo, comercio]
  keywords: [vender, intercambiar]
  source: Reglamento de 2025
- id: faq-dev-steal
  question: ¿Me pueden robar una carta de desarrollo?
  answer: No. Un robo te quita una carta de tu mano de materias primas, nunca una carta de desarrollo.
  tags: [cartas de desarrollo, mano]
  keywords: [quitar, ladrón]
  source: Reglamento de 2025
- id: faq-dev-empty
  question: ¿Qué pasa cuando se acaban las cartas de desarrollo?
  answer: Nadie puede comprar más. Las cartas jugadas nunca se vuelven a barajar en el mazo.
  tags: [cartas de desarrollo, construcción]
  keywords: [rebarajar, mezclar de nuevo, mazo vacío]
  source: Reglamento de 2025
- id: faq-dev-mix
  question: ¿Cuántas cartas de desarrollo hay de cada tipo?
  answer: >-
    De las {{deckSize}} cartas, {{knightCards}} son Caballeros y 5 son cartas de punto de victoria. Hay
    {{actionCards}} de cada una de estas: Construcción de carreteras, Invento y Monopolio.
  tags: [cartas de desarrollo, puntos]
  keywords: [cuántos caballeros hay, distribución]
  source: Reglamento de 2025
- id: faq-knight-discard
  question: ¿Al jugar un Caballero hay que descartar?
  answer: No. Solo un 7 provoca descartes, tenga cada cual las cartas que tenga.
  tags: [cartas de desarrollo, mano]
  keywords: [soldado, perder la mitad]
  source: Reglamento de 2025
- id: faq-knight-anytime
  question: ¿Puedo jugar un Caballero si el ladrón no está en un hexágono mío?
  answer: Sí. Puedes jugar un Caballero esté donde esté el ladrón.
  tags: [cartas de desarrollo, ladrón]
  keywords: [soldado]
  source: Reglamento de 2025
- id: faq-knight-then-seven
  question: Si juego un Caballero y luego saco un 7, ¿muevo el ladrón dos veces?
  answer: Sí. El Caballero y el 7 son independientes, y cada uno te da un movimiento y un robo.
  tags: [cartas de desarrollo, ladrón, siete]
  keywords: [soldado, robar dos veces]
  source: FAQ de la editorial (según resúmenes de terceros)
- id: faq-monopoly
  question: ¿El Monopolio también se lleva las cartas de la banca?
  answer: >-
    No. Se lleva todas las cartas de la materia prima elegida que haya en las manos de tus rivales, y ninguna de la
    banca. Si no tienen ninguna, no puedes elegir otra.
  tags: [cartas de desarrollo, materias primas]
  keywords: [nadie tiene, entregar todas]
  source: Reglamento de 2025
- id: faq-monopoly-all
  question: Con el Monopolio, ¿tengo que entregar todas mis cartas de esa materia prima?
  answer: Sí. Cada rival entrega todas sus cartas de la materia prima elegida. No puedes quedarte ninguna.
  tags: [cartas de desarrollo, mano]
  keywords: [esconder, mentir, límite, cuántas]
  source: Reglamento de 2025
- id: faq-invention-same
  question: ¿Puedo tomar dos materias primas iguales con el Invento (Año de abundancia)?
  answer: Sí. Las 2 cartas pueden ser iguales o distintas, y puedes gastarlas en ese mismo turno.
  tags: [cartas de desarrollo, materias primas]
  keywords: [mismo recurso, descubrimiento]
  source: Reglamento de 2025
- id: faq-invention-short
  question: ¿Qué pasa si faltan cartas en la banca cuando juego el Invento?
  answer: No hemos encontrado una respuesta oficial. Lo habitual es entender que tomas lo que haya.
  tags: [cartas de desarrollo, materias primas]
  keywords: [año de abundancia, banco vacío]
  source: No se ha encontrado respuesta en el reglamento
- id: faq-road-building-short
  question: ¿Puedo jugar Construcción de carreteras si solo me queda una carretera?
  answer: >-
    No hemos encontrado una respuesta oficial. Si solo queda una pieza o una arista válida, lo habitual es entender
    que colocas lo que puedas.
  tags: [cartas de desarrollo, carreteras]
  keywords: [última carretera, sin sitio, sin piezas]
  source: No se ha encontrado respuesta en el reglamento
- id: faq-building-points
  question: ¿Cuántos puntos valen los poblados y las ciudades?
  answer: >-
    Un poblado vale 1 y una ciudad, 2, así que convertirlo suma 1 punto. Los edificios con los que empiezas también
    cuentan.
  tags: [puntos, construcción]
  keywords: [puntuación, PV, puntos iniciales]
  source: Reglamento de 2025
- id: faq-route-minimum
  question: ¿Cuántas carreteras necesito para la Gran ruta comercial?
  answer: >-
    Al menos 5 en una línea ininterrumpida, y más que quien la tenga en ese momento. La carta especial vale 2 puntos.
  tags: [gran ruta comercial, carreteras]
  keywords: [mínimo para el camino más largo]
  source: Reglamento de 2025
- id: faq-route-tie
  question: ¿Quién se queda la Gran ruta comercial si hay empate?
  answer: La conserva quien ya la tiene. Para quitársela necesitas una línea más larga que la suya.
  tags: [gran ruta comercial, puntos]
  keywords: [camino más largo, misma longitud, igualar, los dos tenemos las mismas carreteras]
  source: Reglamento de 2025
- id: faq-route-lose-points
  question: ¿Conservo los 2 puntos si me quitan la Gran ruta comercial?
  answer: >-
    No. Los puntos se van con la carta especial, en el acto. Puedes recuperarla con una línea más larga que la de su
    dueño.
  tags: [gran ruta comercial, puntos]
  keywords: [camino más largo, perder, me superan, para siempre]
  source: Reglamento de 2025
- id: faq-route-branches
  question: ¿Las ramificaciones cuentan para la Gran ruta comercial?
  answer: No. Cuenta el recorrido más largo que puedas seguir de un tirón. Los ramales no suman nada.
  tags: [gran ruta comercial, carreteras]
  keywords: [camino más largo, bifurcación, desvío]
  source: Almanaque de la 5.ª edición inglesa
- id: faq-route-loop
  question: ¿Un circuito cerrado cuenta para la Gran ruta comercial?
  answer: >-
    Sí, entero. Un anillo de 6 carreteras es una ruta de 6. Lo que no puedes es contar una pieza dos veces.
  tags: [gran ruta comercial, carreteras]
  keywords: [camino más largo, círculo]
  source: FAQ de la editorial (según resúmenes de terceros)
- id: faq-route-own-building
  question: ¿Mi propio poblado corta mi ruta?
  answer: No. Tu ruta atraviesa tus propios poblados y ciudades. Un edificio de un rival sí la parte en dos.
  tags: [gran ruta comercial, construcción]
  keywords: [camino más largo, gran ruta comercial]
  source: Reglamento de 2025
- id: faq-route-rival-road
  question: ¿La carretera de un rival corta mi ruta?
  answer: >-
    No. Su carretera puede tocar la tuya en una encrucijada sin que cambie nada. Para cortarla hace falta un poblado o
    una ciudad suyos en tu línea.
  tags: [gran ruta comercial, carreteras]
  keywords: [camino más largo, gran ruta comercial, tocar]
  source: Reglamento de 2025
- id: faq-route-cut
  question: ¿Quién se queda la Gran ruta comercial cuando la corta un poblado?
  answer: >-
    Se vuelve a contar. Su dueño la conserva si su ruta sigue siendo la más larga, sola o empatada, y tiene al menos
    5. Si no, pasa en el acto a un nuevo líder en solitario con al menos 5. Si empatan en cabeza otros jugadores, o
    nadie llega a 5, no la tiene nadie.
  tags: [gran ruta comercial, puntos]
  keywords: [camino más largo cortado, romper, interrumpida, construyen en medio de mi carretera]
  source: Almanaque de la 5.ª edición inglesa; reglamento de 2025
- id: faq-army-minimum
  question: ¿Los Caballeros sin jugar cuentan para el Gran ejército de caballería?
  answer: No. Solo cuentan los Caballeros que has jugado, y necesitas al menos 3.
  tags: [gran ejército, cartas de desarrollo]
  keywords: [cuántos caballeros, en la mano]
  source: Reglamento de 2025
- id: faq-army-tie
  question: ¿Quién se queda el Gran ejército de caballería si hay empate?
  answer: >-
    Lo conserva quien ya lo tiene. Solo te llevas la carta especial, y sus 2 puntos, si juegas más Caballeros que él.
  tags: [gran ejército, puntos]
  keywords: [mismo número de caballeros, igualar, quitar, perder]
  source: Reglamento de 2025
- id: faq-victory-card-reveal
  question: ¿Cuándo enseño mis cartas de punto de victoria?
  answer: >-
    Solo cuando ganas la partida con ellas. Hasta entonces deben seguir ocultas, aunque cuentan para tu total.
  tags: [cartas de desarrollo, puntos]
  keywords: [mostrar, revelar, secreto]
  source: Reglamento de 2025
- id: faq-points-to-win
  question: ¿Cuántos puntos necesito para ganar?
  answer: Necesitas {{victoryPoints}} o más, durante tu propio turno. No hace falta llegar a la cifra exacta.
  tags: [victoria, puntos]
  keywords: [meta, objetivo, cuándo termina la partida]
  source: Reglamento de 2025
- id: faq-last-round
  question: Cuando alguien gana, ¿los demás juegan un último turno?
  answer: No. La partida termina en el acto. Acabar la ronda es una regla casera.
  tags: [victoria, orden del turno]
  keywords: [ronda final, última vuelta, mismos turnos]
  source: Reglamento de 2025
- id: faq-win-off-turn
  question: ¿Puedo ganar en el turno de otro?
  answer: >-
    No. Si llegas entonces a {{victoryPoints}} puntos, debes esperar. Si aún los tienes al empezar tu turno, ganas sin
    tirar los dados.
  tags: [victoria, orden del turno]
  keywords: [fuera de turno, no es mi turno, diez puntos]
  source: Almanaque de la 5.ª edición inglesa; FAQ de la editorial (según resúmenes de terceros)
- id: faq-both-at-target
  question: ¿Qué pasa si dos jugadores tienen puntos suficientes para ganar?
  answer: Gana el que esté en su turno, aunque el otro tenga más puntos. No hay desempate.
  tags: [victoria, puntos]
  keywords: [empate, a la vez, al mismo tiempo, los dos llegamos en el mismo turno]
  source: Reglamento de 2025
- id: faq-victory-card-win
  question: ¿Puedo ganar con una carta de punto de victoria que acabo de comprar?
  answer: >-
    Sí. Si con ellas tienes bastante para ganar, enseña a la vez todas tus cartas de punto de victoria, por recientes
    que sean.
  tags: [victoria, cartas de desarrollo]
  keywords: [mismo turno, varias]
  source: Reglamento de 2025
