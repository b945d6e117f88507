# Nothing in any guide answers these, so search should give nothing.
en:
  - jkl jkl jkl
  - xxxxx
  - "!!!"
  - blorp fnord wibble
  - is it going to rain on Sunday
  - how long do I boil an egg
  - cheap flights to Lisbon
  - who wrote Pride and Prejudice
  - how do I delete my account
  - what is the offside rule in football
  - how many letters do I get in Scrabble
  - where can I download the app
  - why is the sky blue
  - can you recommend a film
  - what is the square root of 81
  - my printer is not working
  - does the queen move diagonally in chess
  - how tall is Mount Everest
  - I am hungry
  - what should I get my mum for her birthday
es:
  - qwerty uiop
  - va a llover el domingo
  - cómo se hace una paella
  - quién escribió el Quijote
  - vuelos baratos a Lisboa
