title: Una partida de principio a fin
intro: Cómo cambian tus prioridades a medida que se llena el tablero. Son consejos, no reglas nuevas.
phases:
  - id: dive-opening
    label: La apertura
    steps:
      - id: dive-read-board
        title: Lee el tablero
        text: >-
          Antes de que nadie coloque, suma los puntitos de cada materia prima. La que solo esté en números malos
          escaseará toda la partida, y quien tenga una buena fuente podrá ponerle precio.
        check:
          question: ¿Qué sitio produce más, de media?
          options:
            - 6, 2 y 12
            - 5, 9 y 10
            - 8, 3 y 11
            - 4, 10 y 3
          explanation: >-
            Cuenta los puntitos: 4 + 4 + 3 son 11. El sitio del 8 tiene 9, y el del 6, solo 7. Un número rojo no basta
            para que un sitio sea bueno.
      - id: dive-choose-plan
        title: Elige sitios que se complementen
        text: >-
          Las materias primas se gastan en lotes. La madera sin arcilla no hace carreteras, y el mineral sin cereal no
          hace ciudades. Procura que cada pareja te llegue a un ritmo parecido, y ten claro con quién comerciarás para
          conseguir el resto.
        check:
          question: ¿Qué materia prima necesitas tanto para un poblado como para una ciudad?
          options:
            - Mineral
            - Arcilla
            - Lana
            - Cereal
          explanation: >-
            Un poblado lleva 1 cereal y una ciudad, 2. El poblado no lleva mineral, y la ciudad no lleva arcilla ni
            lana.
      - id: dive-first-roads
        title: Apunta a tu próximo sitio
        text: >-
          Dirígete a un sitio que tengas opciones de conseguir. La mejor encrucijada libre es la que también quieren
          todos los demás, así que una modesta y sin competencia suele ser mejor objetivo.
  - id: dive-middle
    label: La mitad de la partida
    steps:
      - id: dive-grow
        title: Aumenta primero tus ingresos
        text: >-
          Los primeros edificios producen durante el resto de la partida, así que valen más que esos mismos puntos más
          tarde. Gana primero las carreras por los sitios disputados. Una ciudad puede esperar, porque ese sitio no te
          lo quita nadie.
        check:
          question: Tus 5 poblados están en el tablero. ¿Cómo puedes fundar otro?
          options:
            - Tomando uno de un color que sobre
            - Trasladando tu peor poblado
            - Convirtiendo antes uno de ellos en ciudad
            - Pagando el doble por el sexto
          explanation: >-
            Solo cuentas con tus propias piezas. Al convertir un poblado en ciudad lo recuperas y puedes volver a
            construirlo.
      - id: dive-trade
        title: Comercia con un objetivo
        text: >-
          Siempre que puedas, comercia en tu turno, para gastar las cartas enseguida. Dos cartas por una con un rival
          sigue siendo mejor que cuatro por una con la banca, siempre que te ayude más a ti que a él.
        check:
          question: Fundas un poblado en un puerto en plena fase de acciones. ¿Cuándo puedes empezar a usarlo?
          options:
            - En tu próximo turno
            - Cuando sea una ciudad
            - Inmediatamente
            - Después de que produzca
          explanation: Comerciar y construir se alternan libremente, y un puerto funciona en cuanto tu poblado está en él.
      - id: dive-cards
        title: Si te encierran, usa las cartas de desarrollo
        text: >-
          Las cartas de desarrollo no necesitan sitio en el tablero. Si tienes lana, cereal y mineral, pero no adónde
          ir, te mantienen en la partida. Más de la mitad del mazo inicial son Caballeros.
  - id: dive-ending
    label: La recta final
    steps:
      - id: dive-count
        title: Calcula cómo llegar a la meta
        text: >-
          Averigua con qué puntos exactamente llegarás a {{victoryPoints}} y cuánto cuestan. Deja de pagar por todo lo
          demás: a una nueva fuente de ingresos le queda poco tiempo para compensarte. Luego haz la misma cuenta con
          cada rival.
        check:
          question: Tienes 3 ciudades y 2 poblados. ¿Cuánto valen esos edificios?
          options:
            - 5 puntos
            - 8 puntos
            - 11 puntos
            - 7 puntos
          explanation: >-
            Cada ciudad vale 2 y cada poblado, 1. Los poblados a los que sustituyeron las ciudades ya no cuentan.
      - id: dive-cut
        title: Busca dónde cortar
        text: >-
          Un poblado en mitad de la ruta del líder te da puntos y puede costarle la Gran ruta comercial. Cuenta todas
          las rutas antes de construir, porque la carta especial podría pasar directamente a otro.
      - id: dive-finish
        title: Remata en un solo turno
        text: >-
          Cuando sea evidente que vas a ganar, nadie comerciará contigo. Organízate para conseguir los últimos puntos
          de golpe, y cuenta con tu producción y tus puertos para pagarlos.
        check:
          question: Llegas a {{victoryPoints}} puntos durante el turno de un rival. ¿Cuándo ganas?
          options:
            - En el acto, en mitad del turno de ese rival
            - En cuanto ese rival termine su turno
            - Al final de la ronda, si nadie tiene más
            - Al empezar tu turno, si aún los tienes
          explanation: >-
            La meta solo cuenta en tu propio turno. Hasta entonces, los demás aún pueden ganar o quitarte puntos.
