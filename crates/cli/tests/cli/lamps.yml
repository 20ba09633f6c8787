language: en
nlu:
- intent: lamp_on
  examples: |
    - switch on the [hall](room) lamp
    - turn on the light in the [kitchen](room)
    - light up the [study](room)
    - turn the [bedroom](room) lamp on
    - switch the light on in the [garage](room)
    - i need light in the [hall](room)
    - put the [kitchen](room) lamp on
    - lamp on please
- intent: kettle_boil
  description: Boils water
  example: put the kettle on
  confirm: true
  examples: |
    - boil [two](cups) cups of water
    - heat water for [three](cups) cups of tea
    - boil the kettle
    - start the kettle for [four](cups) cups
    - boil water for [five](cups) cups
    - get the kettle going
    - i want [six](cups) cups of boiling water
    - heat up the kettle
- slot: cups
  type: number
  range: [1, 8]
