# Model-written and model-labelled.
language: en
nlu:
- lookup: x_room
  examples: |
    - kitchen
    - bedroom
    - lounge
    - study
    - living room
    - nursery
    - dining room
- lookup: x_place
  examples: |
    - porch
    - patio
    - landing
    - stair
    - closet
    - driveway
    - shed
    - pantry
    - deck
    - garden
    - attic
    - cellar
    - balcony
    - yard
    - loft
    - utility room
    - back porch
    - veranda
    - gazebo
    - path
- lookup: x_wait
  examples: |
    - five minutes
    - ten minutes
    - two minutes
    - 20 minutes
    - 15 minutes
    - half an hour
    - an hour
    - forty minutes
    - thirty seconds
- lookup: x_day
  examples: |
    - today
    - tomorrow
    - saturday
    - this weekend
- lookup: x_clock
  examples: |
    - six am
    - 7 am
    - six thirty
    - half past seven
    - 5:45
    - eight o'clock
- lookup: x_timer
  examples: |
    - pasta
    - egg
    - laundry
    - rice
    - tea
    - homework
    - pizza
    - bread
- lookup: x_len
  examples: |
    - ten minute
    - five minute
    - 20 minute
    - one hour
    - half hour
    - three minute
    - 45 minute
- lookup: x_device
  examples: |
    - fan
    - tv
    - heater
    - humidifier
    - air purifier
    - printer
    - dehumidifier
    - projector
- lookup: x_too
  examples: |
    - too
    - far too
    - much too
    - way too
    - a bit too
    - rather too
    - a tad too
- lookup: x_why
  examples: |
    - i'm off to bed
    - we're going out
    - the baby's asleep
    - i'm done in the kitchen
    - we leave in ten minutes
    - nobody's using it
    - i've been up since five
- lookup: x_for
  examples: |
    - because we've got six people coming
    - while i'm in the bath
    - since i'm home now
    - while i sort out the garage
    - as my hands are full
    - because gran's coming over
- intent: audio_volume_up
  examples: |
    - i'm straining to hear this
    - my old ears can't pick that up
    - it's a trifle faint
    - the kettle's drowning out the music
  samples: 8
  templates: |
    - (the music|this song|the volume|the sound) is (<x_too>|so) (quiet|low|soft|faint)
    - (the music|the radio|the podcast) (isn't|is not|is nowhere near) loud enough
    - i can (barely|hardly|scarcely) (hear|make out) (the words|you|the music)
    - (you're mumbling|you're whispering|i'm a bit deaf) (dear|love) speak up
    - (turn it up|louder please|volume up) (<x_for>|so i can hear it in the garden)
- intent: audio_volume_down
  examples: |
    - my ears are ringing
    - i can't hear myself think
    - you'll wake the dead with that
    - no need to shout dear
  samples: 8
  templates: |
    - (the music|this song|the volume|the sound) is (<x_too>|so) (loud|high)
    - (the music|the radio|this) (isn't|is not) quiet enough
    - (this|that racket|the music) is (deafening|hurting my ears|splitting my head|shaking the walls|a trifle loud)
    - (turn it down|quieter please|lower the volume) (because the baby's in the next room|while i ring the bank|so the people at number ten can sleep)
- intent: playback_stop
  examples: |
    - i could do with some peace and quiet
    - that'll do with the wireless
  samples: 8
  templates: |
    - (i've had enough of|that's quite enough|i can't take any more) (music|radio) (for now|thanks)
    - (turn|switch|shut) off the (radio|podcast|audiobook)
    - (turn|switch) the (radio|podcast|audiobook|story) off
    - <x_why> [so] stop the music
    - (wait|give it) {x_wait:time} [and] then stop the (music|podcast)
    - {x_wait:time} from now turn off the (radio|music)
- intent: playback_next
  examples: |
    - not this one again
  samples: 8
  templates: |
    - (i'm sick of|i can't stand|i'm not overly keen on|i don't much care for) this (song|track|tune)
    - this (song|track|one) (is doing my head in|isn't my cup of tea|is dreadful)
    - (play|put on|give me) (a different|another|some other) (song|track)
    - skip this (one|song) (because i've heard it ten times|it's too sad|before the kids hear it)
- intent: playback_pause
  samples: 8
  templates: |
    - pause (it|the music|the podcast) (while i get the door|so i can pop to the kitchen|because the phone's ringing)
    - (wait|give it) {x_wait:time} then pause (it|the music)
- intent: playback_resume
  samples: 8
  templates: |
    - (i'm back from the kitchen|they've gone|i'm off the phone) so (resume|unpause|carry on playing)
    - wait {x_wait:time} and then resume the (music|podcast)
- intent: play_radio
  samples: 8
  templates: |
    - (turn|switch) (on the radio|the radio on) [<x_for>]
- intent: play_music
  samples: 8
  templates: |
    - (play|put on) some (music|{music_genre}) <x_for>
- intent: audio_volume_unmute
  examples: |
    - mute off
    - turn off mute
  samples: 8
  templates: |
    - (turn|switch|take) [the] mute off
- intent: audio_volume_mute
  examples: |
    - mute on
    - turn on mute
  samples: 8
  templates: |
    - (turn|switch|put) [the] mute on
- intent: iot_hue_lightup
  examples: |
    - i'm squinting at my book in this light
    - my old eyes need more light than this
  samples: 8
  templates: |
    - the (light|[lamp|reading lamp|floor lamp](device_type)) is (<x_too>|so) (dim|low|faint|weak)
    - the [{x_room:house_place}] lights (aren't|are not) (bright|strong) enough
    - it's (a trifle|rather|ever so) (gloomy|dingy|murky) in (here|the {x_room:house_place})
    - brighten the (lights|[lamp|reading lamp|floor lamp](device_type)) so i can (thread this needle|read page forty|do the crossword)
- intent: iot_hue_lightdim
  examples: |
    - it's like an operating theatre in here
    - i need sunglasses in here
  samples: 8
  templates: |
    - the (light|[lamp|reading lamp|floor lamp](device_type)) is (<x_too>|so) (bright|harsh|strong|high)
    - the [{x_room:house_place}] lights (aren't|are not) (dim|soft|low) enough
    - (this light|the [lamp|reading lamp|floor lamp](device_type)|the glare) is (blinding me|hurting my eyes|a bit much|dazzling)
    - dim the (lights|[lamp|reading lamp|floor lamp](device_type)) (while we watch the film|because i've got a headache|so the two of us can relax)
- intent: iot_hue_lighton
  examples: |
    - i can't see my hand in front of my face
    - i'm sitting here in the dark
  samples: 8
  templates: |
    - it's (pitch black|pitch dark|black as night) in (here|the {x_room:house_place})
    - (turn|put) the [{x_room:house_place}] lights on <x_for>
- intent: iot_hue_lightoff
  samples: 8
  templates: |
    - <x_why> [so] (turn off|kill) the [{x_room:house_place}] lights
    - i don't need the (light|[lamp|reading lamp|floor lamp](device_type)) anymore (turn|switch) it off
- intent: iot_device_up
  samples: 8
  templates: |
    - the [fan|ceiling fan|desk fan](device_type) is (<x_too>|so) (slow|weak|low)
    - the [fan|ceiling fan|desk fan](device_type) (isn't|is not) (fast|strong|high) enough
    - the [heating|heater|radiator|thermostat](device_type) is <x_too> low
    - the [heating|heater|radiator|thermostat](device_type) (isn't|is not) (warm|high|hot) enough
    - the [tv|telly](device_type) (is <x_too> quiet|isn't loud enough)
    - (i'm|we're) (chilled to the bone|perishing|shivering|frozen stiff) in here
    - it's a (bit|tad|touch) (nippy|parky) in (here|the {x_room:house_place})
    - the [ac|air con|air conditioning](device_type) is <x_too> cold
    - turn the [heating|heater|radiator|thermostat](device_type) up (<x_for>|because it's minus two outside)
- intent: iot_device_down
  samples: 8
  templates: |
    - the [fan|ceiling fan|desk fan](device_type) is (<x_too>|so) (fast|strong|high)
    - the [fan|ceiling fan|desk fan](device_type) is (blowing a gale|blowing my papers about|not slow enough)
    - the [heating|heater|radiator|thermostat](device_type) is (<x_too>|so) (high|hot)
    - the [tv|telly](device_type) is (<x_too> loud|blaring|deafening)
    - (i'm|we're) (roasting|melting|sweltering|boiling) in here
    - it's like (a sauna|an oven|the tropics) in (here|the {x_room:house_place})
    - the [ac|air con|air conditioning](device_type) (isn't|is not) (cold|cool) enough
    - turn the [heating|heater|radiator|thermostat](device_type) down (because the bill was two hundred quid|while we're out|as it's twenty outside)
- intent: iot_device_on
  samples: 8
  templates: |
    - (power up|fire up|boot up|start up) the {x_device:device_type}
    - (turn|switch) on the {x_place:house_place} [fan](device_type)
    - (wait|give it) {x_wait:time} [and] then turn the {x_device:device_type} on
    - {x_wait:time} from now switch on the {x_device:device_type}
    - turn on the {x_device:device_type} <x_for>
    - power the {x_device:device_type} up
- intent: iot_hue_lighton
  samples: 8
  templates: |
    - (turn|switch) on the {x_place:house_place} (light|lights)
    - {x_place:house_place} (light|lights|[lamp](device_type)) on
    - (put|turn) the {x_place:house_place} (light|lights|[lamp](device_type)) on
    - (wait|give it) {x_wait:time} [and] then turn (the lights on|on the {x_room:house_place} light)
    - {x_wait:time} from now (turn|switch) the lights on
- intent: iot_device_off
  samples: 8
  templates: |
    - (power down|shut down|power off|shut off) the {x_device:device_type}
    - (turn|switch) off the {x_place:house_place} [fan](device_type)
    - (wait|give it) {x_wait:time} [and] then turn the {x_device:device_type} off
    - {x_wait:time} from now switch off the {x_device:device_type}
    - <x_why> so switch off the {x_device:device_type}
    - (power|shut) the {x_device:device_type} down
- intent: iot_hue_lightoff
  samples: 8
  templates: |
    - (turn|switch) off the {x_place:house_place} (light|lights)
    - {x_place:house_place} (light|lights|[lamp](device_type)) off
    - (put|turn) the {x_place:house_place} (light|lights|[lamp](device_type)) off
    - (wait|give it) {x_wait:time} [and] then turn (the lights off|off the {x_room:house_place} light)
    - {x_wait:time} from now (turn|switch) the lights off
- intent: iot_query
  samples: 8
  templates: |
    - is the {x_place:house_place} (light|[lamp|fan](device_type)) (on|off)
    - are the {x_place:house_place} lights [still] (on|off)
    - did i leave the {x_place:house_place} light on
    - is the {x_device:device_type} still on (because i'm leaving in five minutes|i can't tell from the bedroom)
- intent: iot_lock
  samples: 8
  templates: |
    - <x_why> so lock the [front door|back door](device_type)
- intent: iot_unlock
  samples: 8
  templates: |
    - unlock the [front door|back door](device_type) <x_for>
- intent: iot_cleaning
  samples: 8
  templates: |
    - (vacuum|hoover) the {x_room:house_place} <x_for>
- intent: iot_coffee
  samples: 8
  templates: |
    - make (a|some) coffee (because i've been up since five|while i'm in the shower|so i can wake up)
- intent: phone_call
  samples: 8
  templates: |
    - (call|ring) {first_name:person} (because i'm running ten minutes late|so i can say sorry|while i remember)
- intent: lists_createoradd
  samples: 8
  templates: |
    - (we've got six coming|the pantry's bare|before i forget) add {food:item} to the [shopping](list_name) list
- intent: lists_remove
  samples: 8
  templates: |
    - (i don't need|we no longer want) {food:item} [anymore] (take it off|delete it from) the list
- intent: calendar_remove
  samples: 8
  templates: |
    - i don't need the [dentist|bins|haircut|gym](event_name) reminder anymore (delete|remove) it
- intent: timer_set
  samples: 8
  templates: |
    - count down [from] {x_wait:duration}
    - (i'd like|you should set) a timer for {x_wait:duration}
    - set a timer for {x_wait:duration} (while i'm in the garden|so the two cakes don't burn|because i always forget)
- intent: timer_cancel
  samples: 8
  templates: |
    - (cancel|delete|stop|scrap) (the|my) <x_len> timer
    - i (no longer want|don't need|no longer need) the ({x_timer:timer_name}|<x_len>) timer
    - i don't need the [{x_timer:timer_name}] timer anymore (delete|cancel) it
    - (you should cancel|i'd like you to remove) the timer (called|labelled) {x_timer:timer_name}
- intent: timer_pause
  samples: 8
  templates: |
    - (pause|hold|freeze) (the|my) <x_len> timer
    - (you should|i'd like you to) pause the ({x_timer:timer_name}|<x_len>) timer
    - pause the timer while i (check the kitchen|take five|get the door)
- intent: timer_resume
  samples: 8
  templates: |
    - (resume|unpause|continue) (the|my) <x_len> timer
    - (you should|i'd like you to) resume the ({x_timer:timer_name}|<x_len>) timer
- intent: timer_query
  samples: 8
  templates: |
    - (how long is left on|what's left on|check) (the|my) <x_len> timer
    - i'd like to know (how long is|what's) left on the ({x_timer:timer_name}|<x_len>) timer
- intent: alarm_remove
  samples: 8
  templates: |
    - (cancel|delete|remove) (my|the) (work|gym|school run|pills) alarm
    - i no longer (want|need) (the|my) ({x_clock:time}|work|gym) alarm
    - i don't need (the|my) {x_clock:time} alarm anymore (delete|cancel) it
    - you should (cancel|remove) the alarm (called work|labelled gym|for {x_clock:time})
- intent: alarm_query
  samples: 8
  templates: |
    - (when is|what time is|i'd like to check) my (work|gym|school|pills) alarm
    - is the alarm (called|named|labelled) (work|gym|nap) still set
- intent: alarm_set
  samples: 8
  templates: |
    - (you should wake me|i'd like an alarm|i'd like waking) at {x_clock:time}
    - wake me at {x_clock:time} (because my train's at nine|so i can do the kitchen|as i've got two meetings)
- intent: weather_query
  samples: 8
  templates: |
    - (will it|is it going to) [rain|snow|drizzle](weather_descriptor) [in {city:place_name}] {x_day:date}
    - (do i need|should i take) an [umbrella](weather_descriptor) ({x_day:date}|in {city:place_name})
    - (will i want|should i wear) a [coat|jacket|raincoat](weather_descriptor) {x_day:date}
    - what's the [humidity|temperature](weather_descriptor) in {city:place_name}
    - how [humid|cold|windy|hot](weather_descriptor) is it (outside|in {city:place_name})
    - any [rain|frost|fog](weather_descriptor) (expected|due) {x_day:date}
    - {city:place_name} [humidity|temperature](weather_descriptor) {x_day:date}
    - what's the chance of [rain|showers|thunder](weather_descriptor) {x_day:date}
- intent: null
  samples: 8
  templates: |
    - (cancel|refund|return) (my|the) (train|plane|bus) (ticket|tickets)
    - (cancel|call off|send away) (my|the) (taxi|cab|uber|ride)
    - i (don't need|no longer want) the (taxi|cab|takeaway|train ticket) [anymore]
    - (cancel|stop|send back) (my|the) (pizza|takeaway|curry|food) order
    - (delete|take down|undo) (my|that) (tweet|post|facebook post)
    - (unsend|recall|cancel|stop sending) (that|my|the) email
    - (quit|end|exit|cancel) (the|this) (game|quiz|chess game)
    - (no more|stop telling|enough with the|stop the) jokes
    - cancel the (cab|taxi|train ticket) (for <x_clock>|to <city>)
    - (this|our new|the average) (fan|heater|lamp|tv) uses <20..90> watts
    - (save|get) <10..60> percent on (smart bulbs|heaters|speakers|air conditioners) [today]
    - (this|the new) (fan|dimmer|heater) (has|comes with) <3..9> (speeds|settings|levels)
    - (led bulbs|these lamps|most fridges) last [up to] <5..20> years
    - (most people|offices|hotels) keep the (thermostat|heating) at <18..24> degrees
    - (the new|our) (speaker|vacuum|coffee machine) is (only|now) <40..99> (dollars|pounds)
    - (it|this model) (has|features) a <x_len> (timer|auto shut off)
    - (the battery|one charge) gives <5..30> hours of (music|playback|light)
    - (one in|nearly one in) <3..9> homes (has|owns) (a smart lock|a robot vacuum|air conditioning)
