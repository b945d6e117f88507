- id: term-sea-ship
  name: barco
  topic: Navegantes
  text: >-
    Una pieza que se construye en una arista de mar o de costa por 1 madera y 1 lana. Te lleva a sitios nuevos, como
    una carretera.
  aliases: [bote, barca, barquito, nave, navío, velero, embarcación]
  images:
    - alt: Un barco
- id: term-sea-open-end
  name: extremo abierto
  topic: Navegantes
  text: >-
    El extremo de un barco que no toca ningún otro barco ni edificio tuyos. Un barco necesita uno para moverse.
  aliases: [ruta marítima abierta, línea abierta, ruta abierta]
- id: term-sea-closed-line
  name: línea cerrada
  topic: Navegantes
  text: Una línea de barcos que une dos edificios tuyos. Sus barcos no se mueven nunca.
  aliases: [ruta marítima cerrada, ruta cerrada, línea marítima cerrada]
- id: term-sea-gold
  name: río de oro
  topic: Navegantes
  text: Un hexágono de tierra que da materias primas a tu elección.
  aliases: [río aurífero, mina de oro, campo de oro, casilla de oro, oro]
  images:
    - alt: Un río de oro
- id: term-sea-pirate
  name: pirata
  topic: Navegantes
  text: >-
    El barco que no es de nadie. Roba a los dueños de barcos e impide construir o mover barcos a su lado.
  aliases: [barco pirata, barco negro, balsa, corsario]
  images:
    - alt: El barco pirata
- id: term-sea-hex
  name: hexágono de mar
  topic: Navegantes
  text: Un hexágono de mar abierto. No produce nada, y en sus aristas van los barcos.
  aliases: [agua, océano, casilla de agua]
  images:
    - alt: Un hexágono de mar
- id: term-sea-vp-token
  name: ficha de PV
  topic: Navegantes
  text: Una ficha que representa un punto de victoria conseguido por una regla especial.
  aliases: [ficha Catán, ficha de punto de victoria, ficha de bonificación]
  images:
    - alt: Una ficha de punto de victoria
