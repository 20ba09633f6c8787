# What fills Home Assistant's `{name}`, `{area}`, `{floor}` and wildcards in training.
# `name.DOMAIN` names devices of that domain, and `wildcard.LIST` fills that list.
expansion_rules:
  area: "\
    kitchen|living room|bedroom|bathroom|office|garage|hallway|dining room|study|den|nursery|attic|\
    cellar|porch|patio|garden|backyard|laundry room|pantry|lounge|gym|workshop|foyer|balcony|library|\
    playroom|conservatory|mudroom|sunroom|shed|landing|driveway|terrace|closet|\
    (master|guest|spare|kids|main|small) (bedroom|bathroom|room)|(family|utility|music|games|sitting) room"
  floor: "\
    upstairs|downstairs|basement|loft|mezzanine|(ground|top|first|second|third|main|lower|upper) floor|\
    (lower|upper|main|garden|entry) level"
  which: "\
    left|right|main|big|little|old|new|north|south|east|west|corner|front|back|side|rear|middle|\
    spare|outside|blue|tall|<owner>"
  owner: anna's|tom's|mum's|dad's|grandma's|leo's|priya's|guest
  where: <which>|<which>|<area>
  person: "\
    anna|tom|priya|marcus|olivia|dad|mum|grandpa|leo|sofia|henry|chloe|ravi|emma|noah|yuki|carlos|\
    (sam|kate|peter|nina) (miller|chen|novak|reyes)"
  name.light: "\
    (ceiling|desk|floor|table|reading|bedside|night|wall|pendant|accent|vanity|stair|mood) (light|lamp)|\
    <where> (light|lamp|strip|spots)|chandelier|sconces|led strip|fairy lights|downlights|lantern|\
    (reading|coffee|window) nook|(book|top) shelf|cabinet|island|spotlight"
  name.switch: "\
    <where> (switch|plug|outlet|socket|heater)|kettle|coffee (maker|machine)|(pool|pond|water) pump|\
    charger|printer|humidifier|air purifier|toaster|boiler|fountain|sprinkler|electric blanket|router"
  name.input_boolean: (guest|holiday|night|party|sleep|eco|away) mode|do not disturb|motion alerts
  name.fan: (tower|desk|ceiling|exhaust|box|standing|<where>) fan|extractor|ventilator|air circulator|blower
  name.media_player: "\
    [<where> ](tv|speaker|stereo|radio)|television|soundbar|projector|receiver|record player|\
    sonos|chromecast|apple tv|home theater|media center"
  name.cover: "\
    [<where> ](blind|blinds|curtain|shade|shutter|awning)|(patio|garage|barn|french) door|skylight|\
    (blind|curtain|shade|window) (one|two|east|west|right)|<which> (gate|window)|roller blind|drapes"
  name.valve: (water|gas|garden|irrigation|radiator|shutoff|<which>) valve|hose tap|water main|drip line
  name.lock: <where> (door|gate|lock)|deadbolt|safe|padlock|(gun|medicine|filing) cabinet|bike shed
  name.climate: "[<where> ](thermostat|radiator|air conditioner|ac)|heat pump|furnace|floor heating|ecobee|nest"
  name.vacuum: roomba|robot vacuum|roborock|dusty|robby|wall e|alfred|sweeper|mop bot|<where> (vacuum|robot)
  name.lawn_mower: automower|landroid|[<which> ](mower|lawn robot)|shaun|billy|clippy|grass cutter
  name.scene: (movie|dinner|reading|party|date|game) (time|night|mode)|relax|sunset|cosy|focus|bright|romantic
  name.script: (morning|bedtime|leaving|arrival|cleaning|workout) (routine|mode)|good night|feed the cat|panic
  name.todo: groceries|errands|homework|packing|work|to do|wish|hardware store|(weekend|house|garden) (jobs|tasks)
  name.weather: paris|tokyo|chicago|berlin|sydney|new york|san diego|madrid|oslo|cape town|the cabin|dublin
  name.person: <person>
  name.sensor: "\
    (<where>|indoor|outdoor|pool|fridge) (temperature|humidity|pressure)|air quality|power usage|\
    (car|tablet|doorbell) battery|wind speed|water level|solar output|co2 level"
  name.binary_sensor: <where> (sensor|motion|window|door)|(smoke|leak|gas|motion) (detector|sensor)|mailbox|dryer|washer
  name: <name.light>|<name.switch>|<name.fan>|<name.media_player>|<name.cover>|<name.lock>|<name.sensor>

  food: "\
    milk|eggs|bread|butter|rice|coffee|bananas|tomatoes|olive oil|cheddar cheese|orange juice|flour|\
    toilet paper|dish soap|batteries|cat food|light bulbs|a dozen eggs|two lemons|peanut butter|onions"
  chore: "\
    (call|email|visit|pay) (<person>|the dentist|the plumber|the bank)|(wash|fix|sell|paint) the (car|fence|bike|sofa)|\
    water the plants|take out the bins|renew my passport|book flights|laundry|taxes|walk the dog|buy <food>"
  wildcard.shopping_list_item: <food>
  wildcard.todo_list_item: <chore>|<food>
  wildcard.timer_name: "\
    pasta|egg|eggs|tea|rice|oven|laundry|bread|chicken|nap|workout|homework|cookies|soup|parking|break|\
    (roast|baked|boiled) potatoes|green tea|screen time|hair dye|cake|steak|meditation"
  wildcard.timer_command: "\
    (turn|switch) (on|off) the (<name.light>|<name.switch>|<name.fan>|lights|tv)|turn (on|off) the <area> lights|\
    (open|close) the <name.cover>|lock the <name.lock>|(pause|stop) the music|start the vacuum|set the volume to 20"
  wildcard.message: "\
    (dinner|lunch|breakfast|the taxi|the pizza|the laundry) is (ready|here|done)|time (for bed|to go|for school)|\
    (i am|we are|<person> is) (home|leaving|running late)|come downstairs|the film is starting|someone get the door"
  wildcard.search_query: "\
    jazz|classical music|taylor swift|miles davis|abbey road|hotel california|lo fi beats|the rolling stones|\
    dark side of the moon|rain sounds|star wars|morning news|bohemian rhapsody|adele|some blues|toy story|\
    road trip mix|planet earth|daft punk|eighties hits|yellow submarine|mozart"
  wildcard.zone: home|work|school|gym|away|office|supermarket|church|park|university|airport|town|daycare|<area>
  wildcard: <food>|<chore>|<person>|<wildcard.search_query>|<wildcard.message>|<wildcard.timer_name>
