- id: tip-sea-coast
  title: Empieza con salida al mar
  text: >-
    Los barcos solo pueden zarpar de un edificio en la costa. Si empiezas del todo en el interior, tendrás que pagar
    carreteras y un poblado antes de tu primer barco.
- id: tip-sea-wool
  title: Valora la madera y la lana
  text: >-
    Cada barco lleva una de cada, igual que el poblado del final de la travesía. Los pastos importan mucho más que
    cuando solo se juega en tierra.
- id: tip-sea-count
  title: Calcula la travesía
  text: >-
    Antes de zarpar, cuenta las aristas hasta el sitio que quieres, y cuenta también las de tus rivales. Cada arista
    de más son otras 2 cartas, y pocas travesías se hacen con un solo barco.
- id: tip-sea-reuse
  title: Reutiliza un barco varado
  text: >-
    Un barco en una línea que no lleva a ninguna parte equivale a un barco gratis en otro sitio. Ten listas las cartas
    de un poblado, mueve el barco y desembarca en el mismo turno.
- id: tip-sea-gold
  title: Pon una ciudad en el oro
  text: >-
    Un río de oro siempre da la carta que te falta, lo que te ahorra malos cambios. Vale más que un hexágono normal
    con el mismo número, y una ciudad lo duplica.
- id: tip-sea-pirate
  title: Inmoviliza la punta de una línea
  text: >-
    Donde más daño hace el pirata es en el hexágono que un rival tiene que bordear a continuación. No podrá construir
    allí ni retirar un barco que esté al lado, y eso puede darte la carrera.
- id: tip-sea-junction
  title: Une tierra y mar
  text: >-
    Un poblado donde tus carreteras se juntan con tus barcos convierte dos rutas cortas en una larga. Puede darte la
    Gran ruta comercial cuando nadie se lo espera.
