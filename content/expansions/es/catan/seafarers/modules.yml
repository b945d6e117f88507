- id: sea-module-ships
  title: Barcos
  text: >-
    Los barcos son las carreteras del mar. Te llevan a nuevos lugares que colonizar, y cuestan lana donde la carretera
    cuesta arcilla. También pueden ir por la costa, donde compiten con las carreteras por las mismas aristas.
  images:
    - alt: Un barco
  check:
    question: ¿Dónde no puede ir nunca un barco?
    options:
      - Entre dos hexágonos de tierra
      - Entre la tierra y el mar
      - Entre dos hexágonos de mar
      - Junto al lado interior del marco
    explanation: Un barco necesita agua al menos a un lado de su arista. El marco cuenta como mar.
- id: sea-module-moving
  title: Mover barcos
  text: >-
    A diferencia de una carretera, un barco no siempre se queda fijo. Mientras una línea siga abierta, el barco de la
    punta se puede levantar y usar en otra parte, así que puedes cambiar de rumbo si un rival llega antes.
  check:
    question: La punta de tu línea de barcos solo toca una carretera tuya. ¿Ese extremo está abierto?
    options:
      - No, cualquier pieza tuya lo cierra
      - Solo si la carretera se construyó después
      - Sí, una carretera no lo cierra
      - Solo si el barco está en la costa
    explanation: Solo un barco o un edificio tuyos cierran un extremo.
- id: sea-module-gold
  title: Ríos de oro
  text: >-
    Un río de oro es un hexágono de tierra que da la materia prima que pidas. El oro no es una sexta materia prima:
    tomas cartas normales, y eliges de nuevo cada vez.
  images:
    - alt: Un río de oro
  check:
    question: ¿Cuándo eliges lo que te da un río de oro?
    options:
      - Una vez, al fundar allí
      - Cuando gastas la carta
      - Cada vez que produce
      - Al empezar tu próximo turno
    explanation: Eliges en el acto entre las cinco materias primas, cada vez que sale su número.
- id: sea-module-pirate
  title: El pirata
  text: >-
    El pirata hace en el mar lo que el ladrón en tierra, salvo que inmoviliza los barcos en lugar de detener la
    producción. Roba a los dueños de los barcos que tiene al lado.
  images:
    - alt: El barco pirata
  check:
    question: ¿Adónde puedes mover el pirata?
    options:
      - A otro hexágono de mar o al marco
      - A cualquier hexágono de tierra de la costa
      - Solo a un hexágono de mar con un barco rival
      - Solo a un hexágono de mar vecino
    explanation: Vale cualquier otro hexágono de mar, con barcos o sin ellos. También el marco, donde no roba nada.
- id: sea-module-scenarios
  title: Escenarios
  text: >-
    La caja trae ocho escenarios y una novena forma de jugar, Nuevo mundo, con un mapa creado por vosotros. Cada uno
    tiene su meta y sus reglas especiales, como puntos extra por colonizar una isla nueva. Se juegan de uno en uno, y
    esta guía sigue el que elijas.
  images:
    - alt: Un hexágono de mar
