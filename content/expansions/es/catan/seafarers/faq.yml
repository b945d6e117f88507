- id: faq-sea-red-numbers
  answer: >-
    Depende del escenario. En un mapa ilustrado, copia las fichas tal como aparecen. Si las mezclas, sigue la regla de
    tu escenario para el montaje variable.
  source: Reglamento de Navegantes de 2025
- id: faq-sea-which-scenario
  question: ¿Con qué escenario de Navegantes conviene empezar?
  answer: Con Rumbo a nuevas orillas, con el mapa tal como lo muestra el reglamento.
  tags: [preparación, barcos]
  keywords: [principiante, el más fácil, primera partida, rumbo a nuevas costas]
  source: Reglamento de Navegantes de 2025
- id: faq-sea-needs-base
  question: ¿Necesito el juego básico para jugar a Navegantes?
  answer: >-
    Sí. Navegantes usa los hexágonos, el marco, las cartas y las piezas del juego básico, y todas sus reglas salvo que
    un escenario las cambie.
  tags: [preparación, barcos]
  keywords: [independiente, juego base]
  source: Reglamento de Navegantes de 2025
- id: faq-sea-start-ship
  question: ¿Puedo empezar con un barco en lugar de una carretera?
  answer: Sí, en cualquier poblado inicial de la costa. Puedes hacerlo en más de uno.
  tags: [preparación, barcos]
  keywords: [bote, colocación inicial, en vez de]
  source: Reglamento de Navegantes de 2025
- id: faq-sea-ports
  question: ¿En Navegantes los puertos se colocan al azar?
  answer: >-
    Solo donde el mapa muestra un signo de interrogación, o en un montaje variable. Si no, copia las fichas de puerto
    del mapa. Los puertos impresos en el marco básico no se usan.
  tags: [preparación, puertos]
  keywords: [aleatorios]
  source: Reglamento de Navegantes de 2025
- id: faq-sea-settlement-needs-road
  answer: >-
    Sí, si en su lugar llega a la encrucijada uno de tus barcos. Tras la preparación siempre necesitas allí una
    carretera o un barco tuyos. Los de un rival no cuentan.
  source: Reglamento de Navegantes de 2025
- id: faq-sea-ship-cost
  question: ¿Cuánto cuesta un barco y cuántos puedo tener?
  answer: >-
    Un barco cuesta 1 ![](/images/games/catan/icons/wood.svg) madera y 1 ![](/images/games/catan/icons/wool.svg) lana.
    Tienes 15, y en un turno puedes construir todos los que puedas pagar.
  tags: [barcos, construcción]
  keywords: [bote, precio, límite, se acaban]
  source: Reglamento de Navegantes de 2025
- id: faq-sea-ship-from-road
  question: ¿Puedo conectar un barco a una carretera?
  answer: >-
    No, directamente no. Necesitas un poblado o una ciudad tuyos donde se juntan. Lo mismo vale para construir una
    carretera a partir de un barco.
  tags: [barcos, carreteras]
  keywords: [bote, unir, al final de mi camino]
  source: Reglamento de Navegantes de 2025
- id: faq-sea-ship-coast
  question: ¿Puedo construir barcos a lo largo de la costa?
  answer: Sí. Una arista entre tierra y mar admite un barco. Una arista entre dos hexágonos de tierra, nunca.
  tags: [barcos, construcción]
  keywords: [orilla, tierra adentro]
  source: Reglamento de Navegantes de 2025
- id: faq-sea-share-edge
  question: ¿Una carretera y un barco pueden compartir la misma arista?
  answer: No. En una arista de costa cabe una sola pieza, carretera o barco, sea de quien sea.
  tags: [barcos, carreteras]
  keywords: [mismo sitio, mismo lado, dos barcos, en paralelo]
  source: Reglamento de Navegantes de 2025
- id: faq-sea-ship-frame
  question: ¿Puedo construir barcos junto al marco?
  answer: Sí. El marco es mar, así que un barco puede ir en cualquier arista de su lado interior.
  tags: [barcos, construcción]
  keywords: [borde exterior del tablero, límite del mapa]
  source: FAQ de la editorial (según resúmenes de terceros)
- id: faq-sea-ship-branch
  question: ¿Una línea de barcos se puede ramificar?
  answer: >-
    Sí. Una línea puede bifurcarse allí donde puedas colocar un barco. No puedes ramificarla desde una encrucijada con
    un edificio de un rival.
  tags: [barcos, construcción]
  keywords: [bifurcación, dividir]
  source: Reglamento de Navegantes de 2025
- id: faq-sea-ship-blocked
  question: ¿Mis barcos pueden pasar los barcos o el poblado de otro jugador?
  answer: >-
    Puedes pasar junto a sus barcos, que solo ocupan sus propias aristas. No puedes continuar a través de su poblado o
    su ciudad.
  tags: [barcos, construcción]
  keywords: [cruzar, bloquear]
  source: Reglamento de Navegantes de 2025
- id: faq-sea-ship-port
  question: ¿Necesito un puerto para construir barcos? ¿Un barco me permite usarlo?
  answer: >-
    No a las dos cosas. Los barcos pueden salir de cualquier edificio tuyo en la costa. Para comerciar en un puerto
    sigues necesitando un edificio en él.
  tags: [barcos, puertos]
  keywords: [muelle]
  source: Reglamento de Navegantes de 2025
- id: faq-sea-road-new-island
  question: ¿Puedo construir carreteras en una isla a la que ha llegado mi barco?
  answer: >-
    No hasta que tengas allí un poblado. Una carretera no puede partir de un barco, solo de una carretera o un
    edificio tuyos.
  tags: [barcos, carreteras]
  keywords: [bote, desembarcar, tocar tierra]
  source: Reglamento de Navegantes de 2025
- id: faq-sea-settle-at-sea
  question: ¿Puedo construir un poblado en el mar?
  answer: No. Un poblado necesita una encrucijada que toque tierra.
  tags: [barcos, construcción]
  keywords: [agua, océano]
  source: Reglamento de Navegantes de 2025
- id: faq-sea-distance-water
  question: ¿La regla de la distancia se aplica a través del agua?
  answer: Sí. Dos encrucijadas unidas por una arista son vecinas, aunque esa arista esté en el mar.
  tags: [barcos, construcción]
  keywords: [islas distintas]
  source: Se deduce del reglamento de Navegantes de 2025
- id: faq-sea-move-twice
  question: ¿Cuántos barcos puedo mover en un turno?
  answer: Un barco, una vez, en tu fase de acciones. No puedes mover un segundo barco ni el mismo dos veces.
  tags: [barcos, orden del turno]
  keywords: [dos barcos]
  source: Reglamento de Navegantes de 2025
- id: faq-sea-move-new
  question: ¿Puedo mover un barco que acabo de construir?
  answer: No. Un barco no se puede mover en el turno en que se construye.
  tags: [barcos, orden del turno]
  keywords: [mismo turno]
  source: Reglamento de Navegantes de 2025
- id: faq-sea-move-cost
  question: ¿Mover un barco cuesta algo o me impide construir?
  answer: No. El movimiento es gratis, y en ese mismo turno puedes construir cuanto quieras.
  tags: [barcos, orden del turno]
  keywords: [pagar]
  source: Reglamento de Navegantes de 2025
- id: faq-sea-move-far
  question: ¿Hasta dónde puedo mover un barco?
  answer: >-
    A cualquier distancia. Ponlo en cualquier arista donde podrías construir un barco nuevo, incluso en otra línea.
  tags: [barcos, construcción]
  keywords: [adónde, lejos, al otro lado del tablero]
  source: Reglamento de Navegantes de 2025
- id: faq-sea-move-which
  question: ¿Qué barcos puedo mover?
  answer: >-
    Solo un barco que no hayas construido en este turno y que tenga un extremo abierto: uno de sus extremos no debe
    tocar ningún otro barco ni edificio tuyos. Suele ser el último barco de una línea sin terminar, nunca uno del
    medio. Una carretera tuya en ese extremo no lo retiene.
  tags: [barcos, construcción]
  keywords: [ruta marítima abierta]
  source: Reglamento de Navegantes de 2025
- id: faq-sea-closed
  question: ¿Puedo mover los barcos que conectan dos de mis poblados?
  answer: >-
    No. Los barcos que unen dos edificios tuyos, ciudades incluidas, forman una línea cerrada y quedan fijos para
    siempre. Sigue siendo así aunque un rival funde un poblado en medio.
  tags: [barcos, construcción]
  keywords: [ruta marítima cerrada]
  source: Reglamento de Navegantes de 2025
- id: faq-sea-open-cut
  question: Si alguien funda un poblado en medio de mi línea abierta, ¿puedo mover los barcos que lo tocan?
  answer: >-
    No, su poblado no libera esos barcos. Sí puedes seguir moviendo el barco de la punta abierta de la línea.
  tags: [barcos, construcción]
  keywords: [ruta marítima, interrumpida]
  source: FAQ de la editorial (según resúmenes de terceros)
- id: faq-sea-move-which-pirate
  answer: Un barco en una arista del hexágono del pirata no se puede mover en ningún caso.
  source: Reglamento de Navegantes de 2025
- id: faq-sea-loop
  question: ¿Puedo sacar un barco de un circuito cerrado?
  answer: >-
    Sí, según las FAQ de la editorial. Si el circuito empieza y acaba en un mismo edificio, puedes mover cualquiera de
    los dos barcos que lo tocan. Si el anillo no tiene edificios, puedes mover cualquiera de sus barcos. El texto de
    2025, al pie de la letra, no permitiría ninguna de las dos cosas.
  tags: [barcos, construcción]
  keywords: [círculo, mover]
  source: FAQ de la editorial (según resúmenes de terceros)
- id: faq-sea-gold
  question: ¿Qué me da un río de oro?
  answer: >-
    La materia prima que quieras: 1 por poblado o 2 por ciudad, iguales o distintas. No hay carta de oro, así que
    eliges en el acto.
  tags: [oro, materias primas]
  keywords: [casilla de oro, mina de oro, guardar para después]
  source: Reglamento de Navegantes de 2025
- id: faq-sea-gold-start
  question: ¿Un río de oro me da una carta inicial?
  answer: >-
    El reglamento no lo dice. Lo habitual es entender que da 1 materia prima a tu elección, si toca el edificio que te
    da la mano inicial.
  tags: [oro, preparación]
  keywords: [mano inicial, recursos iniciales, casilla de oro]
  source: No se ha encontrado respuesta en el reglamento
- id: faq-sea-gold-robber
  question: ¿El ladrón puede bloquear un río de oro?
  answer: Sí. Un río de oro es un hexágono de tierra, y el ladrón le impide producir como a cualquier otro.
  tags: [oro, ladrón]
  keywords: [bandido, casilla de oro, mina de oro]
  source: Reglamento de Navegantes de 2025
- id: faq-sea-robber-must-move
  answer: >-
    No, puedes mover el pirata en su lugar. Debes mover uno de los dos, y el que muevas no puede quedarse donde está.
  source: Reglamento de Navegantes de 2025
- id: faq-sea-both
  question: ¿Puedo mover el ladrón y también el pirata?
  answer: No. Elige uno. El otro se queda donde está y sigue bloqueando.
  tags: [pirata, ladrón, siete]
  keywords: [mismo turno, los dos, ambos, a la vez]
  source: Reglamento de Navegantes de 2025
- id: faq-sea-pirate-where
  question: ¿El pirata puede ir a tierra, o el ladrón al mar?
  answer: >-
    No. El pirata va a un hexágono de mar distinto o al marco, donde no roba nada. El ladrón se queda en tierra.
  tags: [pirata, ladrón]
  keywords: [fuera del tablero, agua]
  source: Reglamento de Navegantes de 2025
- id: faq-sea-pirate-victim
  question: ¿El pirata puede robar a un poblado de la costa?
  answer: >-
    No. Solo se puede robar a un jugador con un barco en el borde del hexágono del pirata, y solo 1 carta, tenga allí
    los barcos que tenga.
  tags: [pirata, barcos]
  keywords: [a quién, ciudad]
  source: Reglamento de Navegantes de 2025
- id: faq-sea-pirate-production
  question: ¿El pirata bloquea la producción o los puertos?
  answer: >-
    No. Los hexágonos, puertos, carreteras y poblados que tiene al lado funcionan como siempre. Solo impide construir
    o mover barcos en sus aristas.
  tags: [pirata, materias primas, puertos]
  keywords: [recursos, muelle]
  source: Reglamento de Navegantes de 2025
- id: faq-sea-pirate-escape
  question: ¿Puedo alejar un barco del pirata?
  answer: >-
    No. Un barco en una arista del hexágono del pirata no puede salir, y no se puede construir ni llevar allí ninguno,
    hasta que el pirata se vaya.
  tags: [pirata, barcos]
  keywords: [mover al lado, construir junto al pirata, escapar]
  source: Reglamento de Navegantes de 2025
- id: faq-sea-knight-pirate
  question: ¿Un Caballero puede mover el pirata?
  answer: >-
    Sí. Siempre que pudieras mover el pirata con un 7, un Caballero puede moverlo en lugar del ladrón. Cuenta para el
    Gran ejército de caballería en ambos casos.
  tags: [pirata, cartas de desarrollo]
  keywords: [soldado, barco negro]
  source: Reglamento de Navegantes de 2025
- id: faq-sea-road-building
  question: ¿Puedo construir barcos con la carta Construcción de carreteras?
  answer: 'Sí. Elige dos piezas cualesquiera: 2 carreteras, 2 barcos o una de cada.'
  tags: [barcos, cartas de desarrollo]
  keywords: [botes, barcos gratis, carta de desarrollo]
  source: Reglamento de Navegantes de 2025
- id: faq-sea-route-ships
  question: ¿Los barcos cuentan para la Gran ruta comercial?
  answer: >-
    Sí, cada uno cuenta como una carretera, y bastan 5 barcos sin ninguna carretera. Una carretera y un barco solo
    forman una misma ruta si se unen en un poblado o una ciudad tuyos.
  tags: [barcos, gran ruta comercial]
  keywords: [camino más largo, ruta más larga, botes]
  source: Reglamento de Navegantes de 2025
- id: faq-sea-route-move
  question: ¿Pierdo la Gran ruta comercial al mover un barco?
  answer: No, siempre que tu ruta sea al menos igual de larga una vez colocado de nuevo el barco.
  tags: [barcos, gran ruta comercial]
  keywords: [camino más largo, ruta más larga]
  source: FAQ de la editorial (según resúmenes de terceros)
- id: faq-sea-route-closed
  question: ¿Se puede cortar una línea cerrada de barcos?
  answer: >-
    Sí. Un rival que funde un poblado en una encrucijada de tierra de esa línea corta ahí tu ruta. Los barcos siguen
    sin poder moverse.
  tags: [barcos, gran ruta comercial]
  keywords: [camino más largo, romper, ruta marítima]
  source: Reglamento de Navegantes de 2025
- id: faq-sea-route-pirate
  question: ¿Los barcos junto al pirata siguen contando para la Gran ruta comercial?
  answer: Sí. El pirata no corta una ruta.
  tags: [pirata, gran ruta comercial]
  keywords: [camino más largo, ruta más larga]
  source: Reglamento de Navegantes de 2025
