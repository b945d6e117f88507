- id: tip-dots
  title: Cuenta los puntitos
  text: >-
    Suma los puntitos de las fichas que rodean un sitio. Cada puntito es una carta cada 36 turnos, de media. Un 5, un
    6 y un 9 suman 13 puntitos, más o menos una carta cada tres turnos. Un 2, un 3 y un 12 suman 4, más o menos una
    cada nueve.
- id: tip-variety
  title: Cubre lo que te falta
  text: >-
    Elige cada sitio nuevo para llenar los huecos que dejan los demás. La madera y la arcilla te ponen en marcha al
    principio; el cereal y el mineral convierten los poblados en ciudades. Quedarse sin cereal duele, porque lo
    necesitan los dos tipos de edificio.
- id: tip-room
  title: Déjate espacio
  text: >-
    Antes de poner una carretera, busca el sitio válido al que lleva y pregúntate quién podría llegar antes. Una
    esquina rica vale menos si luego te quedas encerrado.
- id: tip-spend
  title: Gasta una mano grande
  text: >-
    En cuatro turnos sale al menos un 7 cerca del 52 % de las veces. Si tienes tantas cartas que perderías la mitad,
    una carretera o un mal cambio con la banca suele ser mejor que el riesgo.
- id: tip-spread
  title: Diversifica tus números
  text: >-
    Con números distintos, las cartas te llegan con regularidad. Repetir un número da la misma media, pero a rachas
    más grandes y con sequías más largas entre ellas.
- id: tip-ports
  title: Abastece un puerto antes de ocuparlo
  text: >-
    Un puerto 2:1 sirve de poco sin un flujo constante de su materia prima. Un sitio en la costa solo toca uno o dos
    hexágonos de tierra, así que compara el mejor cambio con las cartas a las que renuncias.
- id: tip-cities
  title: Piensa en las ciudades
  text: >-
    Tus cinco poblados solo valen 5 puntos, así que casi siempre necesitarás ciudades. Asegúrate pronto el mineral y
    el cereal, y convierte primero el poblado con más puntitos.
- id: tip-knight-first
  title: Juega el Caballero antes de tirar
  text: >-
    Si el ladrón está en uno de tus hexágonos, juega primero tu Caballero. Así el hexágono queda libre para producir
    en este mismo turno.
- id: tip-robber-target
  title: Roba a la mano adecuada
  text: >-
    Se roba a ciegas, así que la mano más grande no siempre es la mejor. Fíjate en lo que recibe cada uno y elige la
    mano con mayor proporción de la carta que quieres.
- id: tip-leader
  title: Pregúntate qué gana el otro
  text: >-
    Antes de aceptar un trato, calcula qué construirá con él el otro jugador. Al final de la partida, no le des al
    líder la única carta que le falta, por bueno que sea el precio.
- id: tip-route-swing
  title: Elige el momento de ir a por la Gran ruta comercial
  text: >-
    Quitarle la carta especial a un rival supone un vuelco de 4 puntos entre los dos. Un ataque tardío le deja menos
    tiempo para responder. Protege tu línea fundando poblados en los sitios por donde podrían cortarla.
- id: tip-army-cost
  title: Conoce el precio de un ejército
  text: >-
    Tres Caballeros cuestan 9 cartas de materia prima si no te sale otra cosa, y 15 o 16 de media. Además, jugarlos
    lleva tres turnos, así que empieza mucho antes de necesitar el Gran ejército de caballería.
- id: tip-hidden-points
  title: Cuenta los puntos ocultos
  text: >-
    Si un rival se guarda una carta de desarrollo turno tras turno, sospecha que es una carta de punto de victoria.
    Súmala a su puntuación al decidir quién va ganando.
