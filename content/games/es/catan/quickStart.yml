pitch: >-
  Somos colonos en una tierra nueva. En cada turno sale un número, y todo el que haya construido junto a un hexágono
  con ese número recibe madera, arcilla, lana, cereal o mineral. Esas cartas se gastan en carreteras, poblados y
  ciudades, que dan más cartas y puntos. Casi nunca tendrás justo lo que necesitas, así que comerciarás con los demás.
  Es una carrera hasta los **{{victoryPoints}} puntos de victoria**.
pitchCheck:
  question: ¿Cuándo te dan tus edificios cartas de materia prima?
  options:
    - Solo en tu propio turno, cuando sale su número
    - En cualquier turno, cuando sale su número
    - Al empezar cada turno tuyo, salga lo que salga
    - Una vez por ronda, cuando todos han jugado
  explanation: La producción es para toda la mesa, así que te juegas algo en todos los turnos, no solo en el tuyo.
setup:
  - id: setup-island
    title: Monta la isla
    text: >-
      Une las 6 piezas del marco en cualquier orden. Mezcla los 19 hexágonos y rellena el marco con ellos, boca arriba.
    images:
      - alt: Diecinueve hexágonos en filas de 3, 4, 5, 4 y 3, con nueve puertos repartidos por la costa.
        label: 'Una isla posible: la tuya será distinta'
  - id: setup-numbers
    title: Coloca las fichas numeradas
    text: >-
      Empieza por el hexágono de cualquier esquina y coloca las fichas de la A a la R, en espiral hacia el centro y en
      sentido contrario a las agujas del reloj. Sáltate el desierto. Luego ponlas con el número hacia arriba.
    images:
      - alt: >-
          Las fichas de la A a la R bajan desde el hexágono superior izquierdo por el lado izquierdo, rodean la costa
          y llegan al centro, saltándose el desierto.
        label: De la A a la R, en sentido antihorario y sin el desierto
      - alt: >-
          Una isla completa de 19 hexágonos, con una ficha numerada en todos menos en el desierto, cuatro puertos 3:1
          y cinco puertos 2:1.
        label: Una isla terminada, con sus fichas y puertos
    check:
      question: La espiral de fichas llega al desierto. ¿Qué haces?
      options:
        - Devuelves esa ficha a la caja y continúas
        - Le pones la ficha, pero con la letra hacia arriba
        - Lo saltas y pones la ficha en el siguiente
        - Cambias el desierto por el hexágono central
      explanation: El desierto no lleva ficha. Hay 18 fichas para los 18 hexágonos productivos, así que se usan todas.
  - id: setup-robber
    title: Coloca el ladrón
    text: Pon el ladrón en el desierto.
    images:
      - alt: El ladrón está en el desierto, el único hexágono sin número.
        label: El ladrón empieza en el desierto
  - id: setup-supply
    title: Prepara la banca
    text: >-
      Separa las cartas de materia prima en cinco montones de {{resourcePile}}, boca arriba:
      ![](/images/games/catan/icons/wood.svg) madera, ![](/images/games/catan/icons/brick.svg) arcilla,
      ![](/images/games/catan/icons/wool.svg) lana, ![](/images/games/catan/icons/wheat.svg) cereal y
      ![](/images/games/catan/icons/ore.svg) mineral.
    images:
      - alt: Montones boca arriba de cartas de madera, arcilla, lana, cereal y mineral
        label: Un montón por cada materia prima
  - id: setup-dev-cards
    title: Baraja las cartas de desarrollo
    text: Pon las {{deckSize}} boca abajo en un solo mazo, junto a la banca.
    images:
      - alt: Un mazo de cartas de desarrollo boca abajo
  - id: setup-longest-route
    title: Saca la Gran ruta comercial
    text: Deja la carta especial Gran ruta comercial junto al tablero. Todavía no es de nadie.
    images:
      - alt: La carta especial Gran ruta comercial
  - id: setup-largest-army
    title: Saca el Gran ejército de caballería
    text: Deja también a mano la carta especial Gran ejército de caballería.
    images:
      - alt: La carta especial Gran ejército de caballería
  - id: setup-colours
    title: Elige un color
    text: Toma una tabla de costes y los 5 poblados, 4 ciudades y 15 carreteras de tu color.
    images:
      - alt: Los poblados, las ciudades y las carreteras de un jugador
        label: Tus piezas
  - id: setup-first-player
    title: Tirad para ver quién empieza
    text: >-
      Todos tiran los dos dados antes de colocar ninguna pieza. Quien saque más coloca primero y jugará el primer
      turno.
    images:
      - alt: Dos dados
    check:
      question: ¿Cuándo se decide quién empieza?
      options:
        - Tras la primera ronda de colocación
        - Antes de que nadie coloque una sola pieza
        - Tras colocar todas las piezas iniciales
        - Al repartir las manos iniciales
      explanation: La tirada fija el orden de colocación además del orden de juego, así que tiene que ir primero.
  - id: setup-first-settlement
    title: Coloca tu primer poblado
    text: >-
      En el sentido de las agujas del reloj, cada jugador pone un poblado en una encrucijada vacía (la esquina de un
      hexágono) y una carretera en una arista (un lado) que lo toque. Deja siempre al menos una encrucijada vacía
      entre dos edificios cualesquiera. Busca números con muchos puntitos.
    images:
      - alt: >-
          Un poblado rojo entre un bosque con el 5, un cerro con el 6 y un sembrado con el 10, del que sale una
          carretera roja.
        label: Un poblado en una esquina y una carretera que lo toca
  - id: setup-second-settlement
    title: Coloca el segundo, en orden inverso
    text: >-
      El último jugador repite, y la colocación retrocede hasta el jugador inicial. Pon un segundo poblado, con una
      carretera que lo toque. No tiene por qué estar cerca del primero.
    images:
      - alt: >-
          El primer y el segundo poblado de Rojo están bien separados, cada uno con su carretera. Cerca hay un poblado
          azul.
        label: Cada poblado lleva su propia carretera
    check:
      question: Colocaste el primero en la primera ronda. ¿Cuándo colocas en la segunda?
      options:
        - Otra vez el primero, como antes
        - El último, después de todos
        - El segundo, tras el de tu izquierda
        - Justo después de tu primera pieza
      explanation: La segunda ronda va al revés. Elegir sitio el primero se compensa eligiendo también el último.
  - id: setup-starting-cards
    title: Toma tu mano inicial
    text: >-
      Toma 1 carta de materia prima por cada hexágono productivo que rodee tu **segundo** poblado. Mantén tu mano
      oculta. Ahora empieza el jugador inicial.
    images:
      - alt: Un poblado rojo toca una montaña, un bosque y un sembrado, todos resaltados.
        label: Este sitio da 1 mineral, 1 madera y 1 cereal
    check:
      question: ¿Qué hexágonos te dan las cartas iniciales?
      options:
        - Los que rodean tu primer poblado
        - Los que rodean tu segundo poblado
        - Los que rodean tus dos poblados
        - Los que rodean el poblado que elijas
      explanation: >-
        Solo el segundo poblado da cartas iniciales, una por cada hexágono productivo. Después, los dos producen igual.
turn:
  - id: turn-roll
    title: Tira los dados
    text: Tira los dos dados y súmalos. Ese es el número de este turno.
    images:
      - alt: Dos dados rodando
  - id: turn-produce
    title: Todos reciben cartas
    text: >-
      Cada hexágono con ese número produce para todos los que hayan construido en él: **1 carta por poblado y 2 por
      ciudad**. Los bosques dan madera; los cerros, arcilla; los pastos, lana; los sembrados, cereal; y las montañas,
      mineral.
    images:
      - alt: >-
          Un bosque con el 9, resaltado. En él, un poblado rojo lleva la marca más 1, y una ciudad azul, más 2.
        label: Con un 9, Rojo recibe 1 madera y Azul, 2
    check:
      question: >-
        Tienes un poblado y una ciudad en el mismo bosque, y sale su número en el turno de un rival. ¿Qué recibes?
      options:
        - 2 maderas
        - 1 madera
        - Nada
        - 3 maderas
      explanation: >-
        Todos los edificios del hexágono reciben, en el turno de cualquiera: 1 por el poblado y 2 por la ciudad.
  - id: turn-seven
    title: Con un 7, las manos grandes descartan
    text: >-
      Ningún hexágono produce. Todo el que tenga **8 o más** cartas de materia prima devuelve la mitad, redondeando
      hacia abajo.
    images:
      - alt: Una mano con muchas cartas, la mitad de las cuales vuelve a la banca
        label: Se devuelve la mitad, redondeando hacia abajo
    check:
      question: Sale un 7 y tienes 9 cartas de materia prima. ¿Cuántas descartas?
      options:
        - 4 cartas
        - 5 cartas
        - 2 cartas
        - Ninguna, salvo en tu turno
      explanation: >-
        La mitad de 9, redondeando hacia abajo, es 4. Descartan todos los que tengan 8 o más, sea de quien sea el
        turno.
  - id: turn-robber
    title: Con un 7, mueve el ladrón
    text: >-
      Tras los descartes, mueve el ladrón a un hexágono de tierra distinto. Roba 1 carta, sin mirar, a un rival que
      tenga un edificio allí. Ese hexágono no produce nada mientras el ladrón siga en él.
    images:
      - alt: El ladrón pasa del cerro a un sembrado con el 8, donde Azul tiene un poblado y Blanco, una ciudad.
        label: Roba 1 carta a Azul o a Blanco
    check:
      question: Mueves el ladrón a un hexágono donde un rival tiene una ciudad y otro, un poblado. ¿Qué robas?
      options:
        - 1 carta a uno de los dos
        - 1 carta a cada uno
        - 2 cartas al dueño de la ciudad
        - 1 carta de lo que produce el hexágono
      explanation: Eliges una sola víctima y tomas una carta a ciegas, haya los edificios que haya.
  - id: turn-trade
    title: Comercia con los demás
    text: >-
      Ahora empieza tu fase de acciones: comercia y construye cuanto quieras, en cualquier orden. Cambia cartas de tu
      mano con quien acepte. Tú debes participar en todos los tratos, y cada parte debe dar algo distinto.
    images:
      - alt: Dos jugadores intercambian cartas de materia prima
        label: Las cantidades las acordáis entre vosotros
    check:
      question: Es tu turno. ¿Cuál de estos tratos está permitido?
      options:
        - Tus 3 minerales por 1 de mineral de un rival
        - 1 madera por una arcilla el próximo turno
        - El cereal de un rival por la lana de otro
        - Tus 3 cartas de lana por 1 de mineral de un rival
      explanation: >-
        Vale cualquier cantidad, pero tú debes participar, las materias primas deben ser distintas y las cartas deben
        cambiar de manos ya.
  - id: turn-trade-supply
    title: Comercia con la banca
    text: >-
      Paga **4 cartas de una misma materia prima** por 1 de otra. Con un edificio en un puerto 3:1 pagas 3. En un
      puerto 2:1 pagas 2, de la materia prima dibujada.
    images:
      - alt: Cuatro cartas iguales se cambian por una distinta
        label: Para el 4:1 no hace falta puerto
    check:
      question: No tienes puerto. ¿Con qué cartas compras 1 mineral a la banca?
      options:
        - 2 lanas y 2 maderas
        - 4 lanas
        - 3 cereales
        - 4 cartas distintas
      explanation: El cambio básico es de 4 cartas de una misma materia prima. No vale mezclar.
  - id: turn-build
    title: Construye
    text: |-
      - **Carretera:** 1 ![](/images/games/catan/icons/wood.svg) madera, 1 ![](/images/games/catan/icons/brick.svg) arcilla. Enlaza con una carretera o un edificio tuyos.
      - **Poblado:** 1 ![](/images/games/catan/icons/wood.svg) madera, 1 ![](/images/games/catan/icons/brick.svg) arcilla, 1 ![](/images/games/catan/icons/wool.svg) lana, 1 ![](/images/games/catan/icons/wheat.svg) cereal. Va en un sitio al que hayas llegado, a 2 aristas o más de cualquier edificio.
      - **Ciudad:** 2 ![](/images/games/catan/icons/wheat.svg) cereales, 3 ![](/images/games/catan/icons/ore.svg) minerales. Sustituye a uno de tus poblados.
    images:
      - alt: Dos carreteras rojas van de una ciudad roja a un poblado nuevo, del que sale otra carretera nueva.
        label: A dos carreteras de tu ciudad hay sitio para un poblado
    check:
      question: Tienes 2 cereales y 3 minerales. ¿Dónde puedes construir una ciudad?
      options:
        - En un sitio vacío al que llegue tu carretera
        - Al lado de uno de tus poblados
        - En lugar de uno de tus poblados
        - En lugar del poblado de cualquiera
      explanation: Una ciudad siempre sustituye a un poblado tuyo, y la pieza del poblado vuelve a ti.
  - id: turn-dev-cards
    title: Compra o juega una carta de desarrollo
    text: >-
      Una carta de desarrollo cuesta 1 ![](/images/games/catan/icons/wool.svg) lana, 1
      ![](/images/games/catan/icons/wheat.svg) cereal y 1 ![](/images/games/catan/icons/ore.svg) mineral. Mantenla en
      secreto. Puedes jugar **una por turno**, incluso antes de tirar, pero no en el turno en que la compras.
    images:
      - alt: Lana, cereal y mineral pagados por una carta de desarrollo
        label: Tres materias primas por una carta
      - alt: >-
          Una carretera cuesta madera y arcilla. Un poblado cuesta madera, arcilla, lana y cereal. Una ciudad cuesta
          dos cereales y tres minerales. Una carta de desarrollo cuesta lana, cereal y mineral.
        label: Carretera, poblado, ciudad y carta, de un vistazo
    check:
      question: ¿Cuántas cartas de desarrollo puedes comprar en un turno?
      options:
        - Todas las que puedas pagar
        - Una, tengas las cartas que tengas
        - Una, salvo que hayas jugado otra
        - Dos, si no construyes nada más
      explanation: >-
        El límite de una por turno es para jugarlas. Puedes comprar hasta que se acaben tus materias primas o el mazo.
  - id: turn-dev-effects
    title: Qué hacen las cartas de desarrollo
    text: |-
      - **Caballero:** mueve el ladrón y roba, sin descartes.
      - **Construcción de carreteras:** coloca 2 carreteras gratis.
      - **Invento:** toma de la banca 2 materias primas cualesquiera.
      - **Monopolio:** elige una materia prima y quítasela toda a tus rivales.
      - **Punto de victoria:** 1 punto secreto.
    images:
      - alt: Una carta de Caballero, la más común
  - id: turn-end
    title: Termina tu turno
    text: Cuando acabes, le toca al jugador de tu izquierda.
    images:
      - alt: El turno pasa al siguiente jugador
mistakes:
  - id: mistake-distance
    title: Fundar demasiado cerca
    text: >-
      La regla de la distancia también cuenta tus propios edificios. Todas las encrucijadas vecinas deben estar
      vacías, pero basta con una encrucijada vacía entre dos edificios.
    images:
      - alt: >-
          De un poblado rojo salen dos carreteras seguidas. La encrucijada tras la primera está tachada, y la que
          sigue a la segunda, marcada como válida.
        label: A una arista es demasiado cerca. A dos, vale
    check:
      question: ¿Cuál es la distancia mínima a tu propia ciudad para fundar un poblado?
      options:
        - 1 arista
        - 3 aristas
        - 4 aristas
        - 2 aristas
      explanation: >-
        No puede haber ningún edificio en una encrucijada vecina, sea de quien sea. El sitio válido más cercano está a
        dos aristas.
  - id: mistake-seven
    title: Terminar el turno al sacar un 7
    text: Un 7 solo te cuesta la producción. Una vez resuelto, comercias y construyes igualmente.
    check:
      question: Sale un 7 en tu turno y ya está resuelto. ¿Y ahora?
      options:
        - Tu turno termina en el acto
        - Vuelves a intentar la producción
        - Puedes comerciar, pero no construir
        - Comercias y construyes igual que siempre
      explanation: >-
        Con un 7 solo se pierde la producción. Después viene tu fase de acciones, como en cualquier otro turno.
  - id: mistake-robber
    title: Dejar el ladrón donde está
    text: Cuando mueves el ladrón, tiene que cambiar de hexágono, aunque te convenga donde está.
    check:
      question: Vas a mover el ladrón. ¿Qué está prohibido?
      options:
        - Elegir un hexágono en el que no hay nadie
        - Elegir un hexágono en el que estás tú
        - Elegir un hexágono de la costa
        - Dejarlo en el hexágono donde está
      explanation: Tiene que ir a un hexágono distinto. No hace falta que haya un rival en él.
  - id: mistake-side-deals
    title: Tratos aparte y regalos
    text: Quienes esperan su turno solo pueden comerciar con el jugador activo, y nadie puede regalar cartas.
  - id: mistake-port
    title: Abusar de un puerto 2:1
    text: Un puerto 2:1 solo acepta la materia prima que lleva dibujada. No sirve para las demás.
    check:
      question: Tu único puerto es el 2:1 de lana. ¿Cuánta madera te cuesta 1 mineral de la banca?
      options:
        - 3 maderas
        - 2 maderas
        - No se puede usar madera
        - 4 maderas
      explanation: El puerto de lana solo rebaja la lana que pagas. Todo lo demás sigue a 4:1.
  - id: mistake-dev-card
    title: Jugar una carta recién comprada
    text: >-
      Una carta de desarrollo nueva tiene que esperar a un turno posterior. La única excepción es una carta de punto
      de victoria con la que ganes la partida.
    check:
      question: Compras un Caballero. ¿Cuándo es lo más pronto que puedes jugarlo?
      options:
        - Ya mismo, en esta fase de acciones
        - Durante el turno del siguiente jugador
        - Antes de tirar los dados en tu próximo turno
        - Después de tirar en tu próximo turno
      explanation: >-
        No se puede jugar en el turno en que lo compras. A partir de tu próximo turno, puedes jugarlo incluso antes de
        tirar.
  - id: mistake-route
    title: Contar todas las carreteras
    text: Para la Gran ruta comercial cuenta un solo recorrido ininterrumpido. Los ramales no suman nada.
    images:
      - alt: >-
          Seis carreteras rojas en línea, resaltadas. Una séptima, que se desvía desde el centro, está tachada.
        label: Siete carreteras, pero una ruta de 6
    check:
      question: Tienes una línea de 6 carreteras, con una más que se desvía desde el centro. ¿Cuánto mide tu ruta?
      options:
        - 7 carreteras
        - 6 carreteras
        - 4 carreteras
        - 3 carreteras
      explanation: Cuenta el recorrido más largo. El ramal no forma parte de él, ni tampoco lo interrumpe.
winning:
  - id: winning
    title: Llega a {{victoryPoints}} puntos en tu propio turno
    text: >-
      En cuanto tengas **{{victoryPoints}} puntos de victoria** durante tu propio turno, ganas. Nadie juega otro turno.
    check:
      question: Llegas a {{victoryPoints}} puntos en mitad de tu turno. ¿Qué ocurre?
      options:
        - Se juega la ronda hasta el final
        - Los demás tienen un último turno
        - Debes conservarlos una ronda
        - Ganas la partida en el acto
      explanation: La partida termina de inmediato. No hay ronda final, y nadie tiene ocasión de alcanzarte.
  - id: win-buildings
    title: Poblados y ciudades
    text: Cada poblado vale **1 punto** y cada ciudad, **2 puntos**.
    check:
      question: Conviertes un poblado en ciudad. ¿Cómo cambia tu puntuación?
      options:
        - Sube 2
        - Sube 3
        - No cambia
        - Sube 1
      explanation: La ciudad vale 2, pero el poblado al que sustituye, que vale 1, sale del tablero.
  - id: win-longest-route
    title: Gran ruta comercial
    text: >-
      **2 puntos** por la línea ininterrumpida de carreteras más larga, de al menos 5. Una línea más larga te quita la
      carta especial.
    images:
      - alt: Cinco carreteras rojas forman una línea que atraviesa un poblado del propio Rojo.
        label: 'Cinco seguidas: tu propio poblado no la corta'
    check:
      question: >-
        Tienes la Gran ruta comercial con una línea de 6. La de un rival también llega a 6. ¿De quién son los 2 puntos?
      options:
        - Pasan al rival
        - 1 para cada uno
        - Siguen siendo tuyos
        - De nadie, hasta el desempate
      explanation: La carta especial solo pasa a una línea más larga. El rival necesita 7.
  - id: win-largest-army
    title: Gran ejército de caballería
    text: >-
      **2 puntos** por ser quien más Caballeros ha jugado, al menos 3. Quien juegue más te quita la carta especial.
    check:
      question: >-
        Has jugado 2 Caballeros y tienes otros 2 sin jugar. Nadie más tiene ninguno. ¿Tienes el Gran ejército de
        caballería?
      options:
        - No, debes jugar un Caballero más
        - Sí, porque tienes cuatro
        - Sí, porque eres quien más tiene
        - No, debes jugar los dos
      explanation: Solo cuentan los Caballeros jugados, y el primero en llevarse la carta especial necesita 3.
  - id: win-victory-cards
    title: Cartas de punto de victoria
    text: >-
      Cada una de estas cartas de desarrollo vale **1 punto**. Mantenlas ocultas hasta que ganes la partida con ellas.
    check:
      question: Te falta 1 punto para ganar y compras una carta de punto de victoria. ¿Cuándo puedes ganar con ella?
      options:
        - En el acto, en este turno
        - Al empezar tu próximo turno
        - Tras tirar en tu próximo turno
        - Ahora, si no has jugado otra carta
      explanation: A las cartas de punto de victoria no les afectan ni la espera ni el límite de una carta por turno.
