- id: box-sea-hexes
  name: Hexágonos de Navegantes
  text: 19 de mar, 2 ríos de oro, 2 desiertos, 2 cerros, 2 montañas, 1 bosque, 1 pasto y 1 sembrado.
  images:
    - alt: Un hexágono de mar
- id: box-sea-frame
  name: Piezas de marco adicionales
  text: Amplían el marco del juego básico.
  images:
    - alt: Una pieza del marco de mar
- id: box-sea-discs
  name: Fichas numeradas adicionales
  text: Una de cada número.
  images:
    - alt: Fichas numeradas
- id: box-sea-ports
  name: Fichas de puerto
  text: Cinco 3:1 y cinco 2:1.
  images:
    - alt: Fichas de puerto
- id: box-sea-ships
  name: Barcos
  text: 15 de cada uno de los cuatro colores.
  images:
    - alt: Un barco
- id: box-sea-pirate
  name: Pirata
  text: Se usa en todos los escenarios menos en Las maravillas catanas.
  images:
    - alt: El barco pirata
- id: box-sea-vp-tokens
  name: Fichas de PV
  text: Para los puntos que conceden los escenarios.
  images:
    - alt: Una ficha de punto de victoria
- id: box-sea-cloth
  name: Fichas de tela
  text: Solo para Telas para Catan.
  images:
    - alt: Una ficha de tela
- id: box-sea-lairs
  name: Fichas de fortaleza pirata
  text: Solo para Las islas piratas, con los 4 marcadores de cabeza de playa.
  images:
    - alt: Una ficha de fortaleza pirata
- id: box-sea-wonders
  name: Losetas de maravilla
  text: Solo para Las maravillas catanas.
  images:
    - alt: Una loseta de maravilla
- id: box-sea-markers
  name: Marcadores para las maravillas
  text: 4 marcadores de maravilla, 5 de la Gran Muralla, 2 del Gran Puente y 4 con una X.
  images:
    - alt: Marcadores
- id: box-sea-aids
  name: Tablas de costes de Navegantes
  text: Una por jugador.
  images:
    - alt: Una tabla de costes
- id: box-sea-five-six
  name: Ampliación de Navegantes para 5–6 jugadores
  text: >-
    Una caja aparte: 7 hexágonos de mar, 2 ríos de oro, 1 desierto, 2 piezas de marco, 30 barcos, un puerto 2:1 de
    lana, 16 fichas de PV, 20 telas, 6 fichas de fortaleza y 2 losetas de maravilla con sus marcadores.
