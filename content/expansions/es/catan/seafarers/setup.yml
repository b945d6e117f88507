- id: setup-sea-scenario
  title: Abre el reglamento por tu escenario
  text: >-
    Navegantes se juega por escenarios, cada uno con su mapa, sus reglas especiales y su meta. Necesitarás la
    ilustración del mapa que trae el reglamento. Para la primera partida, juega Rumbo a nuevas orillas tal como
    aparece.
  check:
    question: ¿De qué depende cuántos puntos necesitas en Navegantes?
    options:
      - Del escenario que juegues
      - Del número de jugadores
      - Del número de islas colonizadas
      - 'De nada: nunca cambia'
    explanation: Cada escenario trae su mapa, sus reglas especiales y su meta.
- id: setup-sea-five-six
  title: Reúne cuatro cajas
  text: >-
    Necesitas el juego básico, Navegantes y las ampliaciones para 5–6 jugadores de los dos. Usa las fichas numeradas
    del juego básico y de su ampliación, no las de Navegantes.
- id: setup-sea-frame
  title: Monta el marco
  text: >-
    Pon las piezas del marco básico por la cara que solo tiene mar. Únelas con las de Navegantes, con la forma que
    muestre tu escenario.
  images:
    - alt: Una pieza del marco de mar
- id: setup-sea-numbers
  title: Añade las fichas numeradas y los puertos
  text: >-
    Copia del mapa las fichas numeradas y las de puerto. Donde muestre un puerto con un signo de interrogación, saca
    una ficha al azar y ponla boca arriba.
  images:
    - alt: Fichas de puerto
  check:
    question: El mapa muestra un puerto con un signo de interrogación. ¿Qué va ahí?
    options:
      - Una ficha de puerto 3:1, boca arriba
      - Una ficha al azar, oculta hasta que se ocupe
      - El puerto que elija el jugador inicial
      - Una ficha de puerto al azar, boca arriba
    explanation: El signo de interrogación indica una ficha sacada al azar. Todos la ven desde el principio.
- id: setup-sea-robber
  title: Coloca el ladrón
  text: Pon el ladrón en {{robberStart}}.
  images:
    - alt: El ladrón
- id: setup-sea-pirate
  title: Coloca el pirata
  text: Pon el pirata donde lo muestre tu escenario. A menudo es en el marco.
  images:
    - alt: El barco pirata
- id: setup-sea-ships
  text: Toma también los 15 barcos de tu color.
  images:
    - alt: Un barco
- id: setup-sea-starting-ship
  title: ¿En la costa? Puedes empezar con un barco
  text: Al colocar un poblado inicial en la costa, puedes ponerle un barco en lugar de su carretera.
  images:
    - alt: Un poblado rojo en la costa, con un barco en la arista de al lado y ninguna carretera.
      label: Un barco en lugar de la carretera
  check:
    question: Pones un poblado inicial en la costa. ¿Qué lo acompaña?
    options:
      - Una carretera y además un barco
      - Un barco, nunca una carretera
      - Una carretera, porque los barcos se compran
      - Una carretera o un barco, a tu elección
    explanation: >-
      Puedes elegir libremente el barco en lugar de la carretera, en cualquier poblado inicial de la costa.
