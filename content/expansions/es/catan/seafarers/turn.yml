- id: turn-sea-gold
  title: Los ríos de oro dan lo que quieras
  text: >-
    Cuando un río de oro produce, toma **1 materia prima a tu elección** por cada poblado en él, y 2 por cada ciudad.
  images:
    - alt: >-
        Un río de oro con el 9, resaltado. En él, un poblado rojo lleva la marca más 1, y una ciudad azul, más 2.
      label: Con un 9, Rojo elige 1 materia prima y Azul elige 2
  check:
    question: Tu ciudad está en un río de oro y sale su número. ¿Qué tomas?
    options:
      - 2 materias primas, pero han de ser iguales
      - 2 materias primas, iguales o distintas
      - 2 cartas de oro, para cambiarlas después
      - 1 materia prima y un punto extra
    explanation: >-
      No hay cartas de oro. Eliges materias primas normales en el acto, y las dos de una ciudad no tienen por qué ser
      iguales.
- id: turn-sea-robber
  title: Con un 7, mueve el ladrón o el pirata
  text: >-
    Tras los descartes, mueve **uno** de los dos. El ladrón va a un hexágono de tierra distinto y le impide producir.
    Roba 1 carta, sin mirar, a un rival que tenga un edificio allí.
  images:
    - alt: >-
        El ladrón se mueve a un sembrado con un poblado azul, mientras el pirata se queda donde está, en el mar.
      label: Si mueves el ladrón, el pirata no se mueve
  check:
    question: Sale un 7 en tu turno. Tras los descartes, ¿qué mueves?
    options:
      - El ladrón y también el pirata
      - El ladrón o el pirata, a tu elección
      - El que no se movió la última vez
      - El ladrón y luego, si quieres, el pirata
    explanation: Eliges uno de los dos. El otro se queda donde está y sigue bloqueando.
- id: turn-sea-pirate
  title: Si mueves el pirata
  text: >-
    Va a un hexágono de mar distinto o al marco. Roba 1 carta a un rival con un **barco** en el borde de su hexágono.
    Mientras siga allí, no se puede construir ningún barco en las aristas de ese hexágono, ni llevarlo a ellas, ni
    sacarlo de ellas.
  images:
    - alt: >-
        El pirata está en un hexágono de mar. Un barco blanco en su arista está marcado como válido, y una ciudad azul
        en su esquina, tachada.
      label: Se puede robar al barco de Blanco, pero no a la ciudad de Azul
  check:
    question: Junto al nuevo hexágono del pirata, Azul tiene una ciudad y Blanco, un barco. ¿A quién puedes robar?
    options:
      - Solo a Azul
      - A cualquiera de los dos
      - Solo a Blanco
      - A los dos
    explanation: El pirata ataca a los barcos. Un edificio en la costa no expone a su dueño al robo.
- id: turn-sea-ship
  title: Construye barcos
  text: >-
    Un **barco** cuesta 1 ![](/images/games/catan/icons/wood.svg) madera y 1 ![](/images/games/catan/icons/wool.svg)
    lana. Va en una arista vacía de mar o de costa, enlazado con un barco o un edificio tuyos. Una carretera no sirve.
  images:
    - alt: Dos barcos rojos se adentran en el mar desde un poblado rojo de la costa.
      label: Los barcos zarpan de un edificio
  check:
    question: ¿Cuánto cuesta un barco?
    options:
      - 1 madera y 1 arcilla
      - 1 madera y 1 lana
      - 1 lana y 1 cereal
      - 2 maderas y 1 lana
    explanation: Piensa en madera para el casco y lana para la vela. A diferencia de la carretera, no lleva arcilla.
- id: turn-sea-settle
  title: Funda un poblado al desembarcar
  text: >-
    Cuando tu barco toque una encrucijada de tierra, puedes construir allí un poblado por el coste habitual. La regla
    de la distancia se sigue aplicando.
  images:
    - alt: Tres barcos rojos cruzan de una isla a otra, donde hay un poblado rojo nuevo.
      label: Tres barcos y, después, un poblado en la otra orilla
  check:
    question: Tu barco llega a una costa vacía. ¿Qué debes hacer antes de poder construir allí una carretera?
    options:
      - Construir un poblado donde has llegado
      - Construir un segundo barco en esa costa
      - Esperar a que empiece tu próximo turno
      - 'Nada: la carretera puede unirse al barco'
    explanation: Carreteras y barcos solo enlazan en un edificio tuyo, así que primero va el poblado.
- id: turn-sea-move
  title: Mueve un barco
  text: >-
    Una vez por turno, gratis, toma un barco del extremo abierto de una línea y ponlo en cualquier sitio donde podrías
    construir uno. No puede ser un barco que hayas construido en este turno.
  images:
    - alt: El barco de la punta de una línea roja se levanta y se pone en otra arista que enlaza con la línea.
      label: El barco de la punta cambia de rumbo
  check:
    question: ¿Hasta dónde puedes mover un barco?
    options:
      - A una arista vecina, y no más lejos
      - A cualquier arista del mismo hexágono de mar
      - A cualquier arista donde podrías construirlo
      - Una arista por cada lana que pagues
    explanation: El barco se levanta y se coloca como si fuera nuevo. No hay límite de distancia ni coste.
- id: turn-sea-dev-effects
  text: Con Construcción de carreteras puedes colocar tanto barcos como carreteras.
- id: turn-sea-knight
  text: Un Caballero te deja elegir entre ladrón y pirata, igual que un 7.
