# Model-written and model-labelled practice data.
language: en
nlu:
- intent: appliance_start
  samples: 30
  templates: |
    - (switch|turn|put) the {room} {appliance} on [please|for me]
    - {appliance} on
    - i'm nearly home so get the {appliance} going
    - could you fire up the {brand} {appliance} in the {room}
    - {room} {appliance} (on|start) [now]
    - we need the {appliance} running for {duration}
    - power up my {relative}'s {appliance}
    - the {appliance:other} no sorry the {appliance} turn that on
    - why is the {appliance} still off start it
    - in the {room} i want the {appliance} and the {appliance} on
    - go ahead and run the {appliance} it's all loaded
    - wake the {appliance} up (would you|will you)
    - switch it back on i wasn't finished
    - let's have the {colour} {appliance} on for a bit
    - {first_name} wants the {appliance} switched on upstairs
- intent: appliance_stop
  samples: 30
  templates: |
    - (kill|cut|shut off) the {appliance} [in the {room}]
    - {room} {appliance} off [thanks]
    - i think i left the {appliance} on can you switch it off
    - that {appliance} is driving me mad make it stop
    - everything off in the {room} except the {appliance:kept}
    - nobody's using the {brand} {appliance} so power it down
    - turn off both the {appliance} and the {appliance}
    - we're leaving shut it all down
    - {appliance} can go off now
    - would you mind turning the {room} {appliance} off {first_name} is asleep
    - no more {appliance} [please]
    - stop the {appliance} it's been going for {duration}
    - off with the {appliance}
    - i said switch off the {appliance} not the {appliance:kept}
    - cut the power to the {room}
- intent: appliance_schedule
  samples: 30
  templates: |
    - have the {appliance} come on at {time} {date}
    - {repeat} at {time} start the {room} {appliance}
    - delay the {appliance} (by|for) {duration}
    - run the {appliance} from {time:start} (to|until) {time:end}
    - power's cheaper at night so schedule the {appliance} for {time}
    - {date} {time} {appliance} on
    - in {duration} switch the {appliance} off by itself
    - can the {appliance} be finished by {time}
    - put the {room} {appliance} on a {duration} timer
    - i want the {appliance} doing {mode} {repeat}
    - while we're in {city} turn the {appliance} on {repeat}
    - don't start it now start it after we've gone to bed
    - programme the {brand} {appliance} to kick in {date}
    - {appliance} should shut itself off {time} [{repeat}]
    - i get up at {time} make sure the {appliance} is on by then
- intent: appliance_status
  samples: 30
  templates: |
    - is the {room} {appliance} (on|running|still going)
    - did i leave the {appliance} on
    - how long has the {appliance} got left
    - {appliance} status
    - what's the {setting} on the {appliance} at right now
    - check whether the {appliance} in the {room} has finished
    - is anything still on downstairs
    - the {brand} {appliance} is it online
    - tell me if the {appliance} is in {mode}
    - what's switched on in the {room}
    - was the {appliance} used {date}
    - i can't hear the {appliance} has it stopped
    - who turned the {appliance} on at {time}
    - will the {appliance} be done within {duration}
    - just wondering what the {room} {appliance} is set to
- intent: appliance_mode
  samples: 30
  templates: |
    - (put|set|switch) the {appliance} (to|on|in) {mode}
    - {room} {appliance} {mode} [please]
    - {mode} for the next {duration}
    - go from {mode:old} to {mode} on the {appliance}
    - i'd like {mode} the baby's just dropped off
    - activate {mode} in the {room}
    - {mode} on the {appliance} would be better
    - use {mode} this time they're {material}
    - try a different programme on it
    - can the {brand} {appliance} run {mode} until {time}
    - not {mode:old} i meant {mode}
    - {appliance} into {mode} {setting} {percent}
    - my {relative} prefers {mode} so change it to that
    - let's do {mode} instead
    - select {mode} and leave the {appliance} like that
- intent: mode_leave
  samples: 30
  templates: |
    - (exit|cancel|end|leave) {mode}
    - take the {appliance} (out of|off) {mode}
    - {mode} off in the {room}
    - we're done with {mode} [thanks]
    - who put the {room} {appliance} on {mode} undo that
    - back to normal please
    - i don't need {mode} any more i'm up
    - disable {mode} at {time}
    - get rid of {mode} it's too noisy
    - {appliance} stop using {mode}
    - it's been stuck in {mode} since {date} get it out
    - drop {mode} for {duration}
    - no {mode} {date} we have guests
    - can you deactivate {mode} on the {brand} one
    - enough {mode} already
- intent: setting_raise
  samples: 30
  templates: |
    - (turn|bump|crank) the {setting} up [a bit|a notch]
    - {appliance} {setting} up {percent}
    - more {setting} in the {room}
    - increase {setting} by {number} on the {room} {appliance}
    - the {setting} is way too low
    - can i get a little more {setting} out of this {appliance}
    - higher keep going
    - {setting} needs to go up my {relative} says
    - boost the {appliance} for {duration}
    - raise the {setting} and the {setting} slightly
    - give the {room} {appliance} another {percent}
    - {room} {setting} higher [please]
    - push {setting} up {number} steps
    - that {appliance} is barely doing anything turn it up
    - whack up the {setting} will you
- intent: setting_lower
  samples: 30
  templates: |
    - (lower|reduce|drop) the {appliance} {setting} [a little]
    - {setting} down {percent}
    - too much {setting} in the {room}
    - take the {setting} down by {number} it's late
    - ease off the {appliance} a touch
    - less {setting} [please|thanks]
    - down a bit more
    - the {room} {appliance} is too strong dial it back
    - would you knock {percent} off the {setting}
    - {first_name} is studying so bring the {setting} down
    - {appliance} lower by {number} levels
    - i don't need the {setting} that high
    - tone down the {setting} on the {brand} {appliance}
    - decrease {room} {setting} for {duration}
    - {setting} up no wait i mean down
- intent: setting_set
  samples: 30
  templates: |
    - set [the] {setting} (to|at) {percent}
    - {room} {appliance} {setting} {number}
    - {percent} {setting} [please]
    - i want the {appliance} on level {number}
    - make the {setting} exactly {percent} in the {room}
    - change {setting} from {number:old} to {number}
    - put it at {percent} and leave it there
    - {setting} should be {number} on the {appliance}
    - can we try the {room} {appliance} at {percent}
    - same level as last night
    - {setting} {percent:old} actually make that {percent}
    - use the {ordinal} notch on the {appliance}
    - keep {setting} at {percent} until {time}
    - {number} is about right for the {setting} set that
    - adjust my {appliance} so the {setting} reads {percent}
- intent: light_colour
  samples: 30
  templates: |
    - make the {room} lights {colour}
    - {colour} light [in here|please]
    - {room} lamp {colour} {percent}
    - change the bulbs from {colour:old} to {colour}
    - it's {festival} let's have {colour} and {colour} lights
    - my {relative} wants her night light {colour}
    - can the strip behind the {appliance} glow {colour}
    - pick another colour i hate this one
    - go {colour} in the {room} at {time}
    - i'm in the mood for something {mood} maybe {colour}
    - {team} won turn the whole house {colour}
    - fade the ceiling light to {colour} over {duration}
    - {colour} would look nicer in the {room}
    - set all the {brand} bulbs {colour}
    - lights {colour:old} hmm no {colour}
- intent: heating_set
  samples: 30
  templates: |
    - set the {room} to {temperature}
    - thermostat {temperature}
    - i'm freezing make it {temperature} in here
    - {temperature} in the {room} and {temperature} in the {room}
    - hold the house at {temperature} until {time}
    - can you get the {room} down to {temperature} before bed
    - heating to {temperature} for {duration}
    - {temperature:old} is too much try {temperature}
    - my {relative} is coming {date} so keep the {room} at {temperature}
    - put the thermostat back to my usual
    - {room} {temperature} [please]
    - air con on {temperature} {mode}
    - i like it {temperature} when i sleep
    - warm the floor up to {temperature} by {time}
    - let's go with {temperature} overnight
- intent: indoor_reading
  samples: 30
  templates: |
    - how (warm|cold|humid) is it in the {room}
    - {room} temperature [right now]
    - is the {room} above {temperature}
    - what does the sensor by the {appliance} say
    - what was the humidity in the {room} at {time} {date}
    - which is colder the {room} or the {room}
    - feels stuffy what's the air like in here
    - has the {room} reached {temperature} yet
    - read me the carbon dioxide level for the {room}
    - is indoor humidity under {percent}
    - how hot did the {room} get over the last {duration}
    - my {relative} says the {room} is chilly what's it actually at
    - thermometer reading inside the {appliance}
    - tell me if the {room} is warm enough for a {animal}
    - lowest temperature indoors {date}
- intent: blinds_open
  samples: 30
  templates: |
    - open the {room} (blinds|curtains|shutters)
    - {room} curtains open {percent}
    - let some daylight into the {room}
    - raise the shades at {time} {repeat}
    - the {plant} needs sun so pull the blinds up
    - blinds up
    - can you draw back the {colour} curtains
    - i want to see the {weather} open the drapes
    - in the {room} roll the shutter up to {percent}
    - open up the {ordinal} blind from the left
    - curtains in the {room} and {room} open please
    - it's {time} already why are the blinds down
    - uncover the skylight for {duration}
    - {date} open my curtains to wake me
    - lift the {material} shade a little
- intent: blinds_close
  samples: 30
  templates: |
    - (close|shut) the (curtains|blinds) in the {room}
    - {room} blinds down [to {percent}]
    - sun's on the {appliance} lower the shade
    - people can see in shut the curtains
    - {repeat} close the shutters at {time}
    - there's {weather} coming bring the shutters down
    - black out the {room} for {duration}
    - the {colour} drapes close those
    - we're watching {film} so blinds closed
    - could the {room} curtains be shut by {time}
    - drop the {ordinal} blind all the way
    - {first_name} is napping pull the curtains across
    - keep the shades down {date} it'll be {temperature}
    - cover the windows
    - {room} and {room} curtains shut
- intent: door_lock
  samples: 30
  templates: |
    - lock the {room} door
    - lock up [we're going to bed]
    - {repeat} at {time} bolt the front door
    - {first_name} just left lock it behind her
    - secure the {room} and the {room}
    - we're off to {city} so lock everything
    - back door locked please
    - in {duration} lock the side gate
    - keep the {room} locked until {date}
    - once the {job} has gone lock up
    - i forgot to lock the {room} can you do it
    - {room} lock on
    - don't let the {animal} out lock the flap
    - make sure it's all locked from {time}
    - engage the {brand} deadbolt
- intent: door_unlock
  samples: 30
  templates: |
    - unlock the {room} [door]
    - let {first_name} in
    - my {relative} is outside open the front door
    - the {job} is coming at {time} unlock it for him
    - hands are full get the door
    - give {full_name} access from {date:start} to {date:end}
    - buzz the {company} driver up
    - leave the gate unlocked for {duration}
    - {room} door unlock [please]
    - that's {first_name} with the {food} open up
    - i'm locked out of the {room}
    - {repeat} let the {job} in around {time}
    - release the lock on the {ordinal} floor
    - can {first_name} and {first_name} be let in when they arrive
    - undo the deadbolt it's only me
- intent: camera_view
  samples: 30
  templates: |
    - show me the {room} camera
    - who's at the door
    - put the {room} feed on the {appliance}
    - what's the {animal} doing in the {room}
    - doorbell footage from {time} {date}
    - let me see if {first_name} is still asleep
    - pull up the last {duration} from the driveway cam
    - {room} camera full screen
    - did the camera catch the {company} van
    - i heard something in the {room} show me
    - replay the clip with the {colour} {vehicle}
    - switch to camera {number}
    - any video of the {job} arriving {date}
    - bring up the {ordinal} recording
    - check in on my {relative} on the monitor
- intent: robot_clean
  samples: 30
  templates: |
    - (vacuum|mop|sweep|hoover) the {room}
    - send the robot to the {room} then the {room}
    - there's {food} all over the {room} floor clean it up
    - {room} needs a quick sweep
    - do the floors but skip the {room:skipped}
    - i spilled {drink} by the {appliance} get the mop out
    - clean the {room} {number} times on {mode}
    - have the {brand} go round at {time}
    - floors are filthy do the whole house
    - my {relative} arrives {date} so hoover before then
    - {animal} hair everywhere run the robot
    - spot clean under the {object}
    - can the robot do the {material} floor in the {room}
    - {repeat} mop {room}
    - give the {room} {duration} with the vacuum
- intent: garden_water
  samples: 30
  templates: |
    - water the {plant} for {duration}
    - sprinklers on
    - the {plant} and the {plant} look thirsty
    - run zone {number} at {time} {repeat}
    - give the {room} {plant} a drink
    - no {weather} all week so soak the lawn
    - {plant} bed drip line {duration}
    - while i'm in {country} keep the {plant} watered
    - can you mist the {plant} {date}
    - start irrigation in the {ordinal} row
    - it's going to be {temperature} better water the garden
    - {quantity} of water for the {plant}
    - i just planted {plant} water it in
    - hose the back beds before {time}
    - only the {plant} needs watering not the {plant:skipped}
- intent: oven_cook
  samples: 30
  templates: |
    - preheat the oven to {temperature}
    - {food} {duration} in the {appliance}
    - (bake|roast|grill) at {temperature} for {duration}
    - defrost {quantity} of {food}
    - i've put {food} in the {appliance} cook it
    - warm up my {drink} for {duration}
    - air fry the {food} {temperature} {duration}
    - keep the {food} hot until {time}
    - give it another minute it's still cold in the middle
    - have the {food} ready at {time} for {number:party} people
    - {appliance} {mode} for the {food}
    - reheat last night's {food} on {percent} power
    - slow cook this {food} till we get back
    - the packet says {temperature} so heat the {appliance} to that
    - steam the {food} and {food} together
- intent: drink_brew
  samples: 30
  templates: |
    - make me a {drink}
    - {number} cups of {drink} please
    - {drink} ready at {time} {repeat}
    - boil the kettle
    - heat water to {temperature} for {drink}
    - i could murder a {drink} get the machine going
    - one {drink} for me and a {drink} for {first_name}
    - brew {quantity} of {drink} extra strong
    - my {relative} would like {drink} no sugar
    - tell the {brand} machine to do a {drink}
    - in {duration} start my {drink}
    - {drink} large not too hot
    - another {drink} same as before
    - pour a {drink:old} actually no a {drink}
    - can the {room} {appliance} make {drink} now
- intent: device_pair
  samples: 30
  templates: |
    - (pair|connect|link) my {brand} {appliance}
    - add the new {appliance} to the {room}
    - look for new devices
    - i just bought a {appliance} from {shop} set it up
    - hook the {appliance} up to the {appliance:target}
    - {brand} headphones connect
    - get {first_name}'s phone on bluetooth
    - the {room} {appliance} dropped off reconnect it
    - link {app} with my {appliance}
    - can you find the {colour} speaker and pair with it
    - join the {ordinal} device on the list
    - put the {appliance} on the home network
    - register this {brand} {appliance} under my account
    - sync the watch to the {vehicle}
    - pairing code for the {appliance} is {number}
- intent: device_forget
  samples: 30
  templates: |
    - (unpair|disconnect|forget) the {brand} {appliance}
    - remove {room} {appliance} from my devices
    - we sold the {appliance} so take it off the app
    - kick {first_name}'s tablet off the wifi
    - unlink {app}
    - drop the bluetooth connection
    - i don't own that {brand} speaker any more delete it
    - the {ordinal} one in the list unpair that
    - detach the {appliance} from the {room} group
    - stop connecting to my {relative}'s {appliance}
    - clear out devices not seen since {date}
    - {appliance} went back to {shop} deregister it
    - can you sign the {room} {appliance} out of {app}
    - old {appliance} remove
    - separate the {appliance} from the {appliance:target}
- intent: energy_usage
  samples: 30
  templates: |
    - how much (power|electricity) did the {appliance} use {date}
    - {room} energy use for the past {duration}
    - what's eating all the electric
    - does the {appliance} draw more than the {appliance}
    - what does it cost to run the {appliance} for {duration}
    - show consumption between {date:start} and {date:end} in {unit}
    - solar output {date}
    - have we burned more than {amount} of gas
    - is {mode} really saving any energy
    - meter reading as of {time}
    - the {brand} {appliance} how many kilowatt hours
    - did our usage fall by {percent}
    - water used by the {room} {appliance}
    - give me a breakdown of energy for the {room}
    - how thirsty is the {appliance} on {mode}
- intent: car_climate
  samples: 30
  templates: |
    - warm the car up to {temperature} before {time}
    - driver's side {temperature} passenger side {temperature:passenger}
    - demist the windscreen
    - my {relative} is cold in the back turn her seat heater on
    - cool the {vehicle} down i'm leaving in {duration}
    - seat ventilation level {number}
    - {repeat} preheat the {brand} for {time}
    - rear vents {percent}
    - there's {weather} out there defrost the car
    - keep the cabin at {temperature} the {animal} is staying inside
    - {ordinal} row air con on
    - heated steering wheel for {duration}
    - put the car's air on {mode}
    - {first_name} wants the blower off his face
    - {temperature} in the cabin please
- intent: car_window_open
  samples: 30
  templates: |
    - (roll|wind) down the driver's window [{percent}]
    - open the sunroof
    - {first_name} feels sick crack her window
    - it stinks of {food} in here windows down
    - {ordinal} row windows open
    - lower my window we're at the {shop} drive through
    - vent the {vehicle} for {duration}
    - the {animal} wants his head out open the back one
    - sunroof {percent} open
    - it's {temperature} out let's have the top down
    - put my {relative}'s window down a bit
    - all {number} windows down
    - i want a photo of {landmark} drop the passenger window
    - can you air out the {brand} before {time}
    - the {weather} has stopped slide the roof back
- intent: car_window_close
  samples: 30
  templates: |
    - (roll|wind) the windows up
    - here comes the {weather} shut the sunroof
    - close {first_name}'s window
    - {ordinal} row windows up [please]
    - i left the {brand} open at {shop} close the windows
    - can't hear {singer} with this wind put the window up
    - raise the passenger window to {percent}
    - we're getting on {address} so roof closed
    - my {relative} is cold shut the back ones
    - in {duration} close the moonroof
    - seal the {vehicle} up before the car wash
    - all {number} windows closed
    - it's only {temperature} put the top back up
    - don't let the {animal} jump out window up
    - tunnel ahead close everything
- intent: car_range
  samples: 30
  templates: |
    - how much (fuel|charge|petrol|gas) have i got
    - can i make it to {city} on this tank
    - range left in {unit}
    - will {percent} get me from {city:origin} to {city:destination}
    - {landmark} and back do i need to fill up
    - is the {brand} above {percent}
    - how far can the {vehicle} go with the {appliance} running
    - what'll the battery be when we reach {transit}
    - enough juice for {duration} of driving
    - do i have the range to drop {first_name} at {org}
    - it's {temperature} outside how does that change my range
    - are we going to run out before {district}
    - did my {relative} leave any fuel in it
    - {address} is that within range
    - i'm driving to {region} {date} will one charge do
- intent: car_charge
  samples: 30
  templates: |
    - charge the car to {percent}
    - start charging at {time} and stop at {percent}
    - the {brand} needs to be full by {time} {date}
    - top up the {vehicle} for {duration}
    - we're going to {city} {date} so charge it right up
    - it's plugged in go ahead and charge
    - {repeat} charge between {time:start} and {time:end}
    - put {amount} worth into the battery
    - charge limit {percent}
    - begin a session on charger {number} at {shop}
    - give it enough charge for {landmark}
    - my {relative} needs the car later juice it up
    - use {mode} and charge overnight
    - {percent:old} isn't enough take it to {percent}
    - can you get the {vehicle} charging in {duration}
- intent: car_locate
  samples: 30
  templates: |
    - where did i park
    - find my {colour} {brand}
    - which level at {transit} is the car on
    - i'm outside {shop} and can't see the {vehicle} anywhere
    - where has {first_name} left the car
    - flash the lights so i can spot it
    - is the {vehicle} still on {address}
    - where was the car at {time} {date}
    - walk me back to the car from {landmark}
    - {brand} location
    - my {relative} borrowed the {vehicle} where is it now
    - did i leave it in bay {number}
    - i parked somewhere in {district} help
    - how far is my car from the {venue}
    - honk the horn i'm on the {ordinal} floor
- intent: car_health
  samples: 30
  templates: |
    - check the tyre pressure [in {unit}]
    - what's that {colour} light on the dash
    - is the {brand} due an oil change
    - anything wrong with the car before i drive to {city}
    - {vehicle} has been rattling since {date} run diagnostics
    - are the brake pads under {percent}
    - what does fault code {number} mean
    - engine's showing {temperature} is that ok
    - how's the washer fluid
    - will the tyres cope with {weather}
    - it sat for {duration} is the battery healthy
    - the {job} said the coolant was low is it
    - mileage on my {relative}'s {vehicle}
    - any warnings logged {date}
    - health report {brand} {vehicle}
- intent: parking_find
  samples: 30
  templates: |
    - (find|any) parking near {landmark}
    - where can i leave the {vehicle} in {district} for {duration}
    - {ranking} car park {transit}
    - does {shop} have spaces free
    - i need somewhere to park {nearness} under {amount}
    - parking {address} {date} {time}
    - i've been circling for ages find me a spot
    - can you park at {org} after {time}
    - going to see {team} where should i park
    - is there a garage with chargers by the {venue}
    - {city} park and ride options
    - overnight parking close to my hotel in {city}
    - disabled bays around {landmark} for my {relative}
    - show street parking off {address}
    - {nearness} multi storey with room for a {vehicle}
- intent: parking_pay
  samples: 30
  templates: |
    - pay for {duration} of parking
    - put {amount} on the meter at {address}
    - extend my parking until {time}
    - i'm in bay {number} at {transit} start the session
    - the {job} is running late add {duration} to the meter
    - pay the {shop} car park with {app}
    - settle up so the barrier opens
    - zone {number} {duration} {colour} {brand}
    - buy a day ticket for the {landmark} lot
    - cover my {relative}'s parking at {org}
    - meter runs out at {time:old} push it to {time}
    - get a {district} visitor permit for {date}
    - can you feed the meter for the {vehicle}
    - use my {org} card for the parking
    - {amount} for parking fine pay it
- intent: phone_find
  samples: 30
  templates: |
    - where's my phone
    - ring {first_name}'s tablet it's somewhere in the {room}
    - i think i left my {brand} at {shop} can you locate it
    - make my {object} beep
    - lost my {colour} earbuds {date}
    - last known location of my {relative}'s phone
    - track the tag on my {object}
    - is my phone in the {room} or the {vehicle}
    - can't find the remote for the {appliance}
    - i had it at {transit} around {time} where's it now
    - {object} where are you
    - play a sound on the {brand} watch for {duration}
    - did my {clothing} with the tracker stay at {org}
    - help me hunt down my {object} and {object}
    - ping the phone even if it's on {mode}
- intent: app_launch
  samples: 30
  templates: |
    - (open|launch|start) {app}
    - {app} [please]
    - get {app} up on the {room} {appliance}
    - switch from {app:old} to {app}
    - i need to check something on {app} bring it up
    - go back to the app i was just in
    - {app} and {app} side by side
    - take me into {app} on my {brand}
    - can you load {app} for my {relative}
    - the {ordinal} app open that
    - jump over to {app} real quick
    - let me see {app}
    - fire up {game} on the tablet
    - run {app:old} sorry {app}
    - where's {app} just open it for me
- intent: app_install
  samples: 30
  templates: |
    - (install|download|get) {app}
    - put {app} on my {relative}'s phone
    - {first_name} says i need {app} so grab it
    - is {game} in the store if so install it
    - add {app} to the {room} {appliance}
    - reinstall that thing i deleted
    - {app} download it once i'm on wifi
    - i'm going to {country} get me {app} and {app}
    - install the {ranking} {language} keyboard
    - can i have the {org} app on here
    - buy {game} for {amount} and install it
    - at {time} download {app}
    - the {shop} app i want that on my phone
    - go with the {ordinal} result and install
    - set up {app} on the new {brand}
- intent: app_remove
  samples: 30
  templates: |
    - (uninstall|delete|remove) {app}
    - i waste too much time on {app} get rid of it
    - take {game} off {first_name}'s tablet
    - {app} can go
    - wipe any apps i haven't opened in {duration}
    - i'm out of space bin some apps
    - remove {app} but keep {app:kept}
    - who installed {game} delete it
    - the {shop} app uninstall please
    - clear {app} and {app} from the {appliance}
    - i don't want {app} on my {brand} any more
    - trash whatever i downloaded {date}
    - storage is at {percent} offload {app}
    - can you erase the {ordinal} app
    - {app} keeps crashing just take it off
- intent: photo_take
  samples: 30
  templates: |
    - take a (photo|picture|selfie)
    - snap {number} shots in a row
    - get a picture of me and {first_name} in front of {landmark}
    - selfie in {duration}
    - quick the {animal} take a photo
    - record {duration} of video in {mode}
    - photograph this {food} before i eat it
    - cheese
    - use the back camera and shoot the {plant}
    - can you film my {relative} playing the {instrument}
    - one more with the {colour} {clothing} in frame
    - capture that {vehicle} with the dash cam
    - group shot all {number:party} of us
    - i want a time lapse of the {weather}
    - zoom to {percent} and take it
- intent: photo_find
  samples: 30
  templates: |
    - show me (photos|pictures) from {city}
    - {first_name} {landmark} photos
    - find that picture of my {relative} in the {colour} {clothing}
    - what did i shoot {date}
    - pull up our {festival} pictures from {era}
    - any videos of the {animal} in the {room}
    - my latest screenshot
    - i took a photo of a {object} at {shop} where is it
    - {country} holiday album on the {appliance}
    - pictures with {first_name} and {first_name} together
    - dig out the {sport} clips from {date}
    - let's look at the ones {full_name} sent
    - there's a selfie from the {singer} concert somewhere
    - search my gallery for {food}
    - last {number} photos taken in {region}
- intent: quiet_hours
  samples: 30
  templates: |
    - do not disturb (until|till) {time}
    - silence my phone for {duration}
    - mute {app} notifications {date}
    - i'm going into the {venue} no calls please
    - only let my {relative} through after {time}
    - hold everything i need to focus
    - {repeat} keep quiet from {time:start} to {time:end}
    - stop {app} and {app} buzzing at me
    - no alerts while i'm at {org}
    - we're watching {film} don't interrupt
    - snooze the chat with {first_name} for {duration}
    - vibrate only until {date}
    - i've got {symptom} and want no pings
    - {room} speaker no announcements before {time}
    - can you shush everything except {full_name}
- intent: mobile_top_up
  samples: 30
  templates: |
    - top up my phone with {amount}
    - add {amount} credit to {first_name}'s sim
    - i'm out of data buy more
    - get a {duration} roaming pass for {country}
    - {company} top up {amount}
    - my {relative} has no minutes left put {amount} on
    - buy {number} gigs until {date}
    - recharge my number {repeat}
    - landing in {city} {date} i'll need a data bundle
    - the {ranking} add on will do buy that
    - use {app} to reload my prepaid
    - can i get a calling pack for {country} under {amount}
    - {amount} on the {ordinal} sim please
    - renew my {company} bundle
    - i keep burning data on {app} add another pack
- intent: route_start
  samples: 30
  templates: |
    - (take me|navigate|drive) to {address} {city}
    - {landmark} directions
    - how do i get from {transit:origin} to {org:destination}
    - i'm late get me to the {shop} in {district}
    - head for my {relative}'s place
    - let's go home
    - {city:destination} via {city:via} no tolls
    - walking route to the {nearness} {venue}
    - we're meeting at {shop} on {address} lead the way
    - sat nav {org} main entrance
    - i'm lost somewhere in {district:origin} and need to reach {transit:destination}
    - guide me by {vehicle} to {landmark} please
    - set destination {city} {region}
    - {address} that's where we're going
    - plot the {ranking} way to {first_name}'s house
- intent: route_add_stop
  samples: 30
  templates: |
    - add a stop at {shop}
    - swing by {address} on the way
    - we need to pick up {first_name} from {transit} first
    - before {city:destination} let's call in at {landmark:via}
    - i need a {drink} stop somewhere along the route
    - toilet break soon please
    - can we go through {district} too
    - put a {venue} in as the {ordinal} stop
    - detour to my {relative}'s then carry on
    - in about {duration} stop for {food}
    - {shop} first then {org}
    - squeeze in the {nearness} {venue} without losing the route
    - oh i have to {errand} so add {address}
    - make {city} a waypoint
    - break the drive at {time} near {city}
- intent: route_avoid
  samples: 30
  templates: |
    - avoid {address}
    - don't take me through {district}
    - no motorways or ferries
    - there's {weather} around {city} go round it
    - {event} is on so stay away from {landmark}
    - i'm in a {vehicle} keep me off narrow roads
    - find a way that doesn't cross {country}
    - {address} is shut reroute
    - skip any toll over {amount}
    - anything but {address} at {time}
    - steer clear of {transit} traffic
    - my {relative} gets {symptom} so no winding roads
    - can we bypass {city} altogether
    - {repeat} leave {district} out of my commute
    - not past {org} it's chaos there
- intent: route_stop
  samples: 30
  templates: |
    - (stop|end|cancel) navigation
    - i know the way from {address} you can quit
    - we're not going to {landmark} after all
    - clear the route to {city}
    - {first_name} cancelled so scrap the directions
    - that's {shop} right there end the trip
    - kill the {app} guidance
    - drop {transit} from the sat nav
    - forget {org} i'm just going to drive around
    - once we hit {district} stop directing me
    - exit the route my {relative} will guide me
    - delete the {ordinal} stop and finish
    - no need for directions to the {venue} now
    - {city} trip's off close the map
    - quit telling me to turn onto {address}
- intent: travel_time
  samples: 30
  templates: |
    - how long to {city} by {vehicle}
    - {district:origin} to {transit:destination} how many minutes
    - if i leave at {time} when do i reach {landmark}
    - are we nearly there
    - can i get to {org} in {duration}
    - what time should i set off for {address} {date}
    - eta {shop}
    - is it quicker to walk or take the {vehicle} to {district}
    - how long's the flight {city:origin} {city:destination}
    - will we make my {relative}'s by {time}
    - driving across {region} takes what
    - commute time {date} with the {weather}
    - roughly how many hours is {country} from here
    - i'm at {transit:origin} how soon could i be at {landmark:destination}
    - tell me the journey time to the {nearness} {venue}
- intent: distance_ask
  samples: 30
  templates: |
    - how far is {city:destination} from {city:origin}
    - distance to {landmark} in {unit}
    - {transit:origin} {shop:destination} how many miles
    - is {org} within walking distance
    - how much further
    - which is closer {city} or {city}
    - what's the mileage between {address:origin} and {address:destination}
    - how far away does my {relative} live
    - as the crow flies how far's {country}
    - is the {venue} a long way from {district:origin}
    - kilometres left until {region}
    - how close are we to the {nearness} {shop}
    - {landmark} is that far
    - i ran from {landmark:origin} to {transit:destination} what distance is that
    - tell me how far {first_name} is from here
- intent: traffic_check
  samples: 30
  templates: |
    - how's [the] traffic on {address}
    - {city} traffic {date} {time}
    - any (accidents|jams|roadworks) between {city:origin} and {city:destination}
    - why aren't we moving
    - is it busy heading into {district}
    - has the {weather} closed any roads in {region}
    - what are the roads like round {transit} at {time}
    - {address} still backed up
    - will {festival} traffic be bad towards {landmark}
    - {team} are at home is it gridlock
    - check for hold ups on the way to {org}
    - how long is the queue at the {country} border
    - my {relative} says {address} is blocked is that true
    - show congestion {nearness}
    - speed cameras or delays before {city}
- intent: place_search
  samples: 30
  templates: |
    - {ranking} {venue} {nearness}
    - is there a {shop} in {district}
    - find a {venue} near {transit} that's open at {time}
    - where can i get {object} around {address}
    - what's around here
    - {city} {venue} with parking
    - i need a {venue} quick my {relative} isn't well
    - list {number} {venue} options by {landmark}
    - {shop} {nearness} [please]
    - we're new to {city} where's a decent {venue}
    - somewhere to play {sport} in {district}
    - got any {org} branches {nearness}
    - a {venue} that lets you bring a {animal}
    - look up {shop} locations across {region}
    - whereabouts is the {venue} inside {transit}
- intent: opening_hours
  samples: 30
  templates: |
    - (when|what time) does {shop} (open|close|shut) [{date}]
    - {landmark} opening hours {festival}
    - is the {venue} on {address} still open
    - can i get into {org} at {time}
    - are they open late
    - {shop} {district} closing time
    - does the {nearness} {venue} shut for lunch
    - last entry at {landmark} {date}
    - i'll be there in {duration} will {shop} be closed by then
    - how early can i turn up at the {venue}
    - visiting hours {org}
    - is {shop} in {transit} twenty four hours
    - what days is {landmark} closed
    - check if the {city} {shop} opens before {time}
    - the {job} works till when {date}
- intent: ride_order
  samples: 30
  templates: |
    - (get|call|book) me a (cab|taxi|ride) to {transit:destination}
    - {app} from {address:origin} to {landmark:destination} {time}
    - there's {number:party} of us outside {shop:origin} send a car
    - i've had too much {drink} get me a lift home
    - taxi now please
    - pick my {relative} up at {org:origin} {date} at {time}
    - {ranking} ride {district:destination}
    - need a {vehicle} with a child seat in {duration}
    - i land at {transit:origin} at {time} have a driver waiting
    - order a car for {full_name} going to {address:destination}
    - {shop:destination} by cab under {amount} if you can
    - can someone drive me and my {animal} to the {venue:destination}
    - pickup {landmark:origin} drop off {transit:destination}
    - {repeat} i want a taxi to {org:destination} for {time}
    - with this {weather} i'm not walking order an {app}
- intent: ride_cancel
  samples: 30
  templates: |
    - cancel (my|the) {app} [ride]
    - i don't need the cab to {transit} any more
    - {first_name} is giving me a lift so call off the taxi
    - scrap the {time} pickup {date}
    - tell the driver not to bother
    - been waiting {duration} forget the ride
    - the car for my {relative} cancel it
    - {amount} is a rip off cancel that trip
    - drop the booking from {address:origin} to {org:destination}
    - i'll take the {vehicle} instead ditch the cab
    - stop the taxi that comes {repeat}
    - we're staying at {shop} longer no car needed
    - undo the {ordinal} ride i ordered two by mistake
    - can i still back out of the {landmark} taxi
    - {city} airport transfer cancel
- intent: ride_track
  samples: 30
  templates: |
    - where's my (driver|cab|taxi)
    - how far off is the {app}
    - is the {colour} {brand} my ride
    - has {first_name}'s taxi reached {transit} yet
    - it said {duration} ages ago where is he
    - what's the plate of the car coming at {time}
    - did my {relative} get picked up from {org}
    - track the cab to {address}
    - i'm outside {shop} and i don't see the driver
    - is {full_name} the one picking me up
    - show the {vehicle} i ordered on the map
    - has anyone accepted my {date} ride
    - {app} driver eta
    - will the taxi be here before {time}
    - why is my driver over in {district}
- intent: transit_times
  samples: 30
  templates: |
    - (when's|what time is) the next {vehicle} to {district:destination}
    - {transit:origin} departures after {time}
    - last train {city:origin} {city:destination} {date}
    - how often does the number {number} bus run
    - have i missed the last one
    - is there anything from {transit:origin} that gets into {transit:destination} by {time}
    - {festival} timetable for the {colour} line
    - first ferry to {landmark:destination} {date}
    - buses from {address:origin} in the next {duration}
    - which platform for {city:destination}
    - i finish at {org:origin} at {time} what can i catch
    - read out the next {number} trams
    - does the {vehicle} stop at {transit} {date}
    - my {relative} wants train times for {city:destination}
    - {city:destination} coach leaves when
- intent: train_book
  samples: 30
  templates: |
    - book (a|me a) train to {city:destination} {date}
    - {number:party} returns {transit:origin} to {transit:destination}
    - i want a seat on the {time} to {city:destination}
    - get the {ranking} rail ticket from {city:origin} and back on {date:return}
    - buy that one off peak
    - sleeper {city:origin} {city:destination} {date} lower berth
    - my {relative} needs a senior single to {transit:destination}
    - first class if it's under {amount} otherwise standard
    - reserve the {ordinal} train for {full_name}
    - going home for {festival} grab me a train ticket to {city:destination}
    - one adult one {animal} by rail to {region:destination}
    - use {app} and buy the {time} from {transit:origin}
    - {date} {city:destination} train window seat book it
    - can you get me a {duration} rail pass for {country}
    - put me and {first_name} on the express to {city:destination}
- intent: flight_search
  samples: 30
  templates: |
    - flights {city:origin} to {city:destination} {date}
    - what's the {ranking} way to fly to {country:destination}
    - does {company} go direct from {transit:origin}
    - anything to {city:destination} under {amount} around {festival}
    - show me later flights
    - i fancy {duration} in {region:destination} what are fares like
    - leaving {date:start} back {date:end} {city:destination} {number:party} adults
    - who flies into {transit:destination} before {time}
    - compare {company} and {company} for {city:destination}
    - red eye out of {city:origin} {date} any seats
    - my {relative} wants to come over from {country:origin} look at flights
    - {city:destination} one way via {city:via}
    - just browsing how much is business class to {city:destination}
    - check {app} for planes landing near {landmark}
    - is it cheaper to fly {date} or {date}
- intent: flight_book
  samples: 30
  templates: |
    - book the {time} {company} flight
    - buy {number:party} plane tickets to {city:destination} for {date}
    - i'll take the {ordinal} flight aisle seat
    - put {full_name} on a plane from {transit:origin} {date}
    - yes that fare lock it in
    - {city:origin} {city:destination} economy go ahead and book
    - use my {company} miles and get me to {country:destination}
    - {amount} is fine reserve the flight
    - fly me and my {relative} to {city:destination} returning {date:return}
    - i have to be in {city:destination} by {time} book whatever flies
    - confirm the {ranking} flight and charge my {org} card
    - passenger name {full_name} destination {transit:destination}
    - get us seats to {region:destination} for {festival} before they go
    - the one that stops in {city:via} buy it
    - can you ticket the {date} departure with {number} checked bags
- intent: flight_status
  samples: 30
  templates: |
    - is {company} {number} on time
    - has my {relative}'s plane left {city:origin}
    - what gate for {city:destination}
    - {transit} arrivals from {country:origin}
    - are we delayed
    - when does {first_name} land at {transit:destination}
    - is the {weather} grounding flights in {city}
    - the {time} to {city:destination} has it been cancelled
    - track flight {number} {date}
    - which belt are the {city:origin} bags on
    - they said {duration} late any update on the flight
    - boarding started yet for {company} to {city:destination}
    - where's the plane {full_name} is on
    - which terminal at {transit} does my flight go from
    - {city:origin} {city:destination} flight status
- intent: trip_change
  samples: 30
  templates: |
    - move my {city} flight to {date}
    - change the train from {time:old} to {time}
    - can i fly into {transit} instead of {transit:old}
    - extend the {shop} stay by {duration}
    - i missed it put me on the next one
    - {first_name} is coming too add her to the {country} booking
    - push the whole {region} trip back {duration}
    - rebook with {company} for {date} if the fee is under {amount}
    - the name on the ticket should be {full_name}
    - we want to come home from {city} early say {date}
    - swap my seat for one in row {number}
    - because of the {weather} shift the ferry to {time}
    - {date:old} no longer works make check in {date}
    - upgrade the {ordinal} leg of my journey
    - switch hotels from {shop:old} to {shop}
- intent: trip_cancel
  samples: 30
  templates: |
    - cancel my (flight|train|trip) to {city}
    - we can't go to {country} any more call it all off
    - i've got {symptom} so drop the {date} flight
    - {shop} {city} room cancel please
    - scrap the return half
    - give up {full_name}'s seat on the {time} train
    - void the {company} ticket and get my {amount} back
    - my {relative} is ill cancel {festival} in {region}
    - release {number} of the hotel rooms
    - the {vehicle} hire at {transit} isn't needed
    - undo the holiday i booked on {app}
    - {event} got postponed so bin the travel
    - can you cancel just the {ordinal} night
    - not travelling {date} cancel my tickets
    - pull out of the {landmark} tour
- intent: hotel_search
  samples: 30
  templates: |
    - hotels near {landmark} {date}
    - {ranking} place to stay in {district} {city}
    - anything with a pool under {amount} a night
    - does {shop} have rooms from {date:start} to {date:end}
    - we need a bed for tonight what's there
    - {number} star hotel {transit} free shuttle
    - where could {number:party} people and a {animal} stay in {region}
    - look on {app} for a {city} flat for {duration}
    - i'm at {org} all week what hotels are close
    - {country} beach resorts over {festival}
    - show hostels {nearness}
    - is there any accommodation left for {event}
    - my {relative} needs a ground floor room around {address} any ideas
    - compare room rates at {shop} and {shop}
    - {city} bed and breakfast availability
- intent: hotel_book
  samples: 30
  templates: |
    - book {shop} for {number} nights from {date}
    - reserve a double in {city} under {full_name}
    - we'll take the {ordinal} hotel
    - get me a room by {transit} checking in at {time}
    - same hotel as last time book it
    - {shop} {district} twin room {date:start} till {date:end}
    - {amount} a night is ok confirm the suite
    - put my {relative} up at {shop} for {duration}
    - grab the {ranking} room facing {landmark}
    - {number:party} guests one cabin {region} reserve it
    - hold a non smoking king for {date} through {app}
    - i want to stay at {shop} on {festival} make the booking
    - can you get {first_name} and {first_name} adjoining rooms
    - too tired to drive book the motel in {city}
    - a room on the {ordinal} floor at {shop} please
- intent: vehicle_hire
  samples: 30
  templates: |
    - (rent|hire) a {vehicle} in {city} for {duration}
    - pick up {transit:origin} drop off {city:destination} automatic
    - i need a rental from {date:start} to {date:end}
    - {company} {vehicle} {date} {time}
    - unlock one of those rental bikes
    - we're moving house so hire a {vehicle} {nearness}
    - {ranking} hire car that seats {number:party}
    - can i rent a {brand} for under {amount} a day
    - touring {country} and want a {vehicle} for the trip
    - get a rental with {full_name} as second driver
    - mine's in the garage sort me a car until {date}
    - something that handles {weather} to rent in {region}
    - reserve {number} scooters by {landmark}
    - {vehicle} rental {district} half day
    - have a hire car waiting at {shop} at {time}
- intent: sightseeing_ideas
  samples: 30
  templates: |
    - what's worth seeing in {city}
    - things to do near {landmark} with my {relative}
    - {duration} in {country} plan it for me
    - we're bored where can we go
    - {region} day trips {date}
    - got a layover at {transit} for {duration} any ideas
    - is {landmark} or {landmark} the better visit
    - top {number} sights {city}
    - where's nice to go for {festival} on {amount}
    - something indoors in {district} because of the {weather}
    - i'm into {topic} what should i visit in {country}
    - suggest a {mood} walk {nearness}
    - after {landmark} what next
    - where do tourists go to see a {animal} in {region}
    - {ranking} attractions for kids around {city}
- intent: entry_rules
  samples: 30
  templates: |
    - do i need a visa for {country}
    - {nationality} passport going to {country} what's required
    - can i take {medicine} into {country}
    - is my passport valid long enough
    - how much {drink} can i bring back from {city}
    - changing planes at {transit} do i go through immigration
    - may i stay {duration} in {country} without a permit
    - {company} rules on a {object} in hand luggage
    - what papers does my {animal} need for {country}
    - do i have to declare {amount} at customs
    - my {relative} is {nationality} can she visit {city} visa free
    - is {food} allowed over the border
    - {country} entry requirements from {date}
    - will my licence let me drive a {vehicle} in {country}
    - can a {instrument} go in the cabin
- intent: weather_forecast
  samples: 30
  templates: |
    - {city} weather {date}
    - what's it (going to be|looking) like in {region} {date}
    - forecast for {landmark} around {time}
    - how's it looking outside
    - i'm playing {sport} {date} what's the weather doing
    - give me the next {duration} for {city} {country}
    - {festival} forecast [please]
    - what sort of day are they having in {district}
    - weather where my {relative} lives
    - we land at {transit} at {time} what'll the weather be
    - {date:start} through {date:end} outlook {region}
    - and how about the weather over in {city}
    - hour by hour conditions {nearness}
    - tell me {date}'s weather for {city:other} no {city}
    - is it nice in {country} at the moment
- intent: weather_condition
  samples: 30
  templates: |
    - will there be {weather} in {city} {date}
    - {weather} {date} yes or no
    - when is the {weather} going to stop
    - chance of {weather} at {landmark} by {time}
    - is it chucking it down
    - are we expecting {weather} or {weather} over {festival}
    - i've got washing out any {weather} in the next {duration}
    - {region} getting any {weather}
    - is the risk of {weather} more than {percent}
    - did {city} have {weather} {date}
    - my {relative} reckons {weather} is on the way is she right
    - how much {weather} will {district} get overnight
    - could {weather} spoil the {team} game
    - where in {country} is there {weather} right now
    - looks like {weather} doesn't it
- intent: outdoor_temperature
  samples: 30
  templates: |
    - how (hot|cold|warm) is it in {city}
    - {date} high and low {district}
    - will it get above {temperature} {date}
    - temperature outside
    - what does it feel like at {landmark} in {unit}
    - is {city} warmer than {city} {date}
    - dropping below {temperature} tonight i'm worried about the {plant}
    - degrees at {time} in {region}
    - how chilly does {country} get around {festival}
    - what's the sea temperature off {city}
    - it must be {temperature} out there is it
    - coldest it'll be over the next {duration}
    - {city} {region} current temp
    - when will it cool down to {temperature}
    - how hot was it at {transit} {date}
- intent: weather_clothing
  samples: 30
  templates: |
    - do i need a {clothing} {date}
    - what should i wear in {city} {date}
    - {clothing} or {clothing} for {time}
    - umbrella or not
    - is it {clothing} weather at {landmark}
    - how should i dress {first_name} for school with this {weather}
    - will i be too hot in a {material} {clothing}
    - packing for {duration} in {country} what clothes
    - it's {temperature} can i get away with a {clothing}
    - should my {relative} bring her {clothing} to {region}
    - what layers for {sport} at {time}
    - can i leave the {clothing} at home
    - {city} {festival} what to wear
    - would my {colour} {clothing} be warm enough tonight
    - is it worth taking {clothing} to the {venue} in case it turns
- intent: air_quality
  samples: 30
  templates: |
    - air quality {city} {date}
    - how bad is the smog in {district}
    - is the {plant} pollen high
    - is the air safe to breathe
    - i get {symptom} should i wear a mask out {date}
    - pollution index near {org} at {time}
    - is the smoke from {region} reaching us
    - clean enough air for {sport} {nearness}
    - whose air is worse {city} or {city}
    - will the aqi go over {number}
    - my {relative} has {symptom} what's the pollen count
    - particulates along {address}
    - {country} haze levels for the past {duration}
    - when does the air clear up around {landmark}
    - did the {weather} make the pollution any better
- intent: weather_warning
  samples: 30
  templates: |
    - any weather warnings for {region}
    - is the {weather} alert still in force in {city}
    - {colour} warning what areas does it cover
    - should we be evacuating
    - has {country} issued anything about the {weather}
    - read the severe weather advisory for {date}
    - flood alerts near {address}
    - does the {weather} watch end at {time}
    - my {relative} is in {city} is she in the danger zone
    - {landmark} avalanche risk {date}
    - how serious is this {weather} warning
    - are there alerts between {city:origin} and {city:destination}
    - sirens in {district} is it a storm
    - official warnings in the last {duration}
    - have they upgraded {region} to {colour}
- intent: sun_times
  samples: 30
  templates: |
    - when's (sunset|sunrise) in {city} [{date}]
    - what time does it get dark
    - {landmark} sunrise {date}
    - will it still be light at {time}
    - how many hours of daylight does {country} get {date}
    - i want to finish {sport} before dusk when is that
    - golden hour {district}
    - does the sun come up before {time} in {region}
    - first light on {festival}
    - when does the moon rise over {city}
    - is there {duration} of daylight left
    - sundown at my {relative}'s in {city}
    - we reach {transit} at {time} will it be dark
    - {date} dawn and dusk times
    - how much later does the sun set in {city} than {city}
- intent: clock_ask
  samples: 30
  templates: |
    - what time is it [in {city}]
    - {country} time now
    - got the time
    - is it {time} yet
    - what's the local time for my {relative} in {region}
    - is it the middle of the night in {city}
    - my watch says {time} is that right
    - current time {city} {country} please
    - how long until {time}
    - tell me the time in {language}
    - what do the clocks say at {transit}
    - {first_name} is in {country} what time is it for her
    - has it gone {time} already
    - time check {city} and {city}
    - what time will it be in {duration}
- intent: zone_convert
  samples: 30
  templates: |
    - what's {time} {city:origin} time in {city:destination}
    - how many hours ahead is {country}
    - time difference {city} {city}
    - if it's {time} here what is it in {region:destination}
    - do the clocks go forward or back
    - {event} starts {time} in {country:origin} when's that for me
    - is {city} in the same time zone as {city}
    - convert {date} {time} to {city:destination} time
    - {full_name} suggested {time} her time in {city:origin} what's mine
    - how far behind us is {region}
    - does {country} do daylight saving
    - {time} in {city:origin} equals what in {country:destination}
    - which zone is {transit} in
    - flying to {city} do i gain or lose hours
    - when i call my {relative} at {time} how late is it in {country:destination}
- intent: date_ask
  samples: 30
  templates: |
    - what's the date [today]
    - what day of the week is {date}
    - when is {festival} [this year]
    - {festival} falls on what day in {country}
    - what date will it be in {duration}
    - is {date} a public holiday in {region}
    - does {festival} land on a weekend
    - {duration} before {date} is when
    - i've lost track is it {date}
    - which week of the year is {date} in
    - give me the date of the {ordinal} monday next month
    - what comes first {festival} or {festival}
    - what was the date {duration} ago
    - is anything celebrated on {date}
    - {festival} date please
- intent: days_until
  samples: 30
  templates: |
    - how many days (until|till|to) {festival}
    - {date} is how far off
    - countdown to my {relative}'s birthday
    - how long till the weekend
    - number of working days between {date:start} and {date:end}
    - how many sleeps before we go to {country}
    - weeks left until {event}
    - how long has it been since {date}
    - is {festival} more than {duration} away
    - {first_name} keeps asking how long to {festival}
    - days from {festival:start} to {festival:end}
    - how much time have i got to {errand} before {date}
    - count the days since i moved to {city}
    - {singer} concert how many days to go
    - what's left of the year after {date}
- intent: alarm_set
  samples: 30
  templates: |
    - wake me [up] at {time} [{date}]
    - alarm {time} {repeat}
    - i've a flight from {transit} so get me up by {time}
    - let me nap for {duration}
    - usual alarm please
    - {time} alarm with {song} by {singer}
    - set one for {time} and a backup for {time}
    - {first_name} needs waking {date} {time} in the {room}
    - i can't oversleep {date} buzz me at {time}
    - use {station} to wake us at {time}
    - make an alarm called {errand} for {time}
    - {date} i have to be out of bed at {time}
    - could you sound an alarm at {time:old} sorry {time}
    - {repeat} except {festival} ring at {time}
    - rouse my {relative} in {duration} with something {mood}
- intent: alarm_remove
  samples: 30
  templates: |
    - (cancel|delete|turn off) the {time} alarm
    - no alarm {date} i'm off work
    - clear all my alarms
    - it's {festival} let me sleep in
    - {room} alarm remove it
    - i'm already up skip the {time} one
    - stop waking me {repeat}
    - get rid of {first_name}'s school alarm until {date}
    - the {ordinal} alarm can go
    - keep {time:kept} but lose {time}
    - don't wake my {relative} {date}
    - disable alarms while i'm in {country}
    - that alarm that plays {song} delete it
    - {date} {time} alarm off
    - suspend my wake ups for {duration}
- intent: alarm_move
  samples: 30
  templates: |
    - change my {time:old} alarm to {time}
    - push the alarm back {duration}
    - five more minutes
    - make {date}'s wake up {duration} earlier
    - {time:old} is too early do {time}
    - shift {first_name}'s alarm to {time} {repeat}
    - snooze until {time}
    - with the {weather} i'd better move the alarm up to {time}
    - the {ordinal} alarm should be {time} instead
    - can the {room} alarm go off {duration} later
    - reset my wake up from {date:old} to {date}
    - i'm working from home so delay the alarm till {time}
    - snooze {duration}
    - edit the alarm that goes {repeat} so it's {time}
    - bring my {relative}'s alarm forward to {time}
- intent: timer_start
  samples: 30
  templates: |
    - {duration} timer
    - (set|start) a timer for the {food} {duration}
    - count down {duration} from now
    - start the stopwatch
    - the {drink} has to steep {duration} time it
    - give {first_name} {duration} on {game} and then beep
    - {food} timer {duration} {food} timer {duration}
    - time my {instrument} practice for {duration}
    - beep when {duration} is up
    - i need {number} rounds of {duration} on the clock
    - can you run a countdown to {time} in the {room}
    - just put the {food} in so {duration} please
    - second timer {duration} call it {appliance}
    - ice on my {body_part} for {duration} start timing
    - put {duration:old} no {duration} on the timer
- intent: timer_check
  samples: 30
  templates: |
    - how long is left [on the {food} timer]
    - {food} timer how much longer
    - is the {duration} timer still running
    - what timers have i got going
    - did the {room} timer go off
    - time remaining for {first_name}'s turn
    - will the countdown finish before {time}
    - check the {ordinal} timer
    - how long has the {food} been on the clock
    - did i actually start one for the {drink}
    - are we under {duration} yet on that timer
    - when does the {appliance} timer end
    - read me the {food} and {food} timers
    - where's my {sport} stopwatch at
    - is my {relative}'s timer nearly done
- intent: reminder_add
  samples: 30
  templates: |
    - remind me to {errand} {date} at {time}
    - {errand} {date} don't let me forget
    - in {duration} nudge me about {errand}
    - when i get to {shop} remind me {errand}
    - remind me about this later
    - {repeat} {time} reminder {errand}
    - i promised {first_name} i'd {errand} so ping me at {time}
    - tell my {relative} at {time} that it's time to {errand}
    - new reminder {errand} before {festival}
    - i'll never remember to {errand} unless you say something {date}
    - {date} {errand} and {errand} set reminders
    - give me a shout as i leave {org} to {errand}
    - can you prompt me to take {medicine} {repeat}
    - {time} {errand} remind me ok
    - bug me until i {errand}
- intent: reminder_remove
  samples: 30
  templates: |
    - (delete|cancel|remove) the reminder to {errand}
    - stop reminding me about {errand}
    - {errand} reminder not needed any more
    - wipe all reminders
    - my {relative} is going to {errand} instead so drop that reminder
    - the {time} reminder {date} get rid of it
    - no more nagging {repeat} about {medicine}
    - scratch the {ordinal} reminder
    - forget what i said about {errand} {date}
    - clear reminders older than {duration}
    - you don't have to tell me to {errand} at {time}
    - kill the alert that pops up at {shop}
    - take off any reminder mentioning {first_name}
    - i'm away in {city} so cancel {date}'s reminders
    - remove {errand} and leave {errand:kept}
- intent: reminder_list
  samples: 30
  templates: |
    - what (reminders do i have|am i meant to remember) {date}
    - did i set a reminder to {errand}
    - read my reminders
    - when are you going to remind me about {errand}
    - anything i'm forgetting before {time}
    - {date} reminders list them
    - what was i supposed to do at {shop}
    - is {errand} still on there for {date}
    - which reminders go off {repeat}
    - show the ones about my {relative}
    - i missed a reminder at {time} what was it
    - next {number} reminders please
    - have i got anything to remember for {festival}
    - what did {first_name} ask you to remind me of
    - {errand} what time did i put that for
- intent: calendar_add
  samples: 30
  templates: |
    - put {errand} in my calendar {date} {time}
    - lunch with {first_name} at {shop} {date}
    - block {time:start} to {time:end} for {errand}
    - add that to my diary
    - i'm seeing the {job} {date} at {time} pencil it in
    - {date} {team} game at {landmark} save the date
    - new event {errand} {repeat} lasting {duration}
    - mark {date} as my {relative}'s birthday
    - we're in {city} from {date:start} until {date:end} put it on the family calendar
    - {full_name} {org} {time} add appointment
    - schedule {sport} with {first_name} and {first_name} {repeat}
    - stick the {festival} party in for {time} at {address}
    - can you enter {singer} live in {city} on {date}
    - {errand} goes on the calendar for {date}
    - keep {duration} free {date} and label it {subject}
- intent: calendar_move
  samples: 30
  templates: |
    - move {errand} to {date}
    - reschedule my {time:old} with {full_name} for {time}
    - push everything back an hour
    - {first_name} can't do {date:old} so make it {date}
    - bring the {job} appointment forward {duration}
    - dinner's now at {shop} not {shop:old} update the event
    - swap my {time} and my {time}
    - the {company} meeting shift it after {festival}
    - i'm stuck at {transit} delay my next thing by {duration}
    - {sport} has changed to {repeat} fix the calendar
    - can {errand} go at {time} instead
    - postpone the {ordinal} meeting till {date}
    - {date:old} {errand} slide that to {date} {time}
    - make coffee with my {relative} {duration} later
    - bump the {org} visit to whenever i'm free {date}
- intent: calendar_remove
  samples: 30
  templates: |
    - take {errand} off my calendar
    - cancel my {time} with {full_name}
    - clear {date} completely
    - delete that event
    - {first_name} bailed so remove drinks at {shop}
    - {sport} is off because of the {weather} take it out of the diary
    - i've got {symptom} cancel everything after {time}
    - the {company} call {date} isn't happening
    - erase the {subject} class that's in there {repeat}
    - {date} {errand} delete
    - wipe my schedule from {date:start} to {date:end}
    - can you drop the {ordinal} appointment
    - no longer visiting my {relative} at {festival} remove it
    - {errand} is in twice get rid of one
    - strike the {city} conference from my agenda
- intent: calendar_read
  samples: 30
  templates: |
    - what's on {date}
    - when am i seeing {full_name}
    - run me through my day
    - what have i got between {time:start} and {time:end} {date}
    - where's my {time} meeting
    - {date} agenda [please]
    - what day did i put {errand} down for
    - is the {job} {date} or {date}
    - who's coming to the thing at {shop}
    - anything on {first_name}'s calendar over {festival}
    - what's my {ordinal} appointment {date}
    - when was i last at {org}
    - read out plans for the {city} trip
    - how many meetings in the next {duration}
    - {errand} when is that again
- intent: calendar_free
  samples: 30
  templates: |
    - am i free {date} at {time}
    - find {duration} for me and {first_name} {date}
    - when's my next gap
    - could i fit in {errand} before {time}
    - is {full_name} available {date}
    - {date} any open slots
    - my {relative} wants to do lunch which day is clear
    - would {time} clash with anything
    - do i have a spare {duration} after the {job}
    - what evenings are empty before {festival}
    - check when {first_name} {first_name} and i are all free
    - have i got time for {sport} {date}
    - is there a free weekend for {city}
    - earliest i could meet {company} for {duration}
    - is {time} {repeat} usually open
- intent: call_place
  samples: 30
  templates: |
    - (call|ring|phone|dial) {full_name}
    - get my {relative} on the phone
    - {first_name} mobile on speaker
    - redial
    - i need to talk to the {job} call him
    - give {shop} on {address} a ring
    - try {first_name} at work she's not answering her cell
    - call {full_name} from {company} using {app}
    - put me through to {org} reception
    - {relative} call her now please
    - can you phone {first_name:other} no wait {first_name}
    - dial the {ordinal} number
    - ring back whoever called at {time}
    - let's see if {first_name} in {city} picks up
    - conference in {full_name} and {full_name}
- intent: call_video
  samples: 30
  templates: |
    - video call {first_name}
    - i want to see my {relative} start a video chat
    - {app} video with {full_name} on the {appliance}
    - switch this call to video
    - get {first_name} and {first_name} on camera
    - drop in on the {room} screen
    - the kids want to wave at {relative} call with video
    - face to face with the {job} please
    - {first_name} in {country} video her
    - start a group video for {festival}
    - can i show {first_name} the {object} over video
    - ring my {relative} with the camera on
    - open a video link to the {city} office
    - {full_name} video {app}
    - let me see the {animal} video call {first_name}
- intent: call_answer
  samples: 30
  templates: |
    - (answer|pick up) [it|the phone]
    - take {first_name}'s call
    - if that's my {relative} put her through
    - answer on the {room} speaker
    - accept the {app} call
    - oh it's {org} i'd better get that
    - yes i'll talk to {full_name}
    - hands are covered in {food} answer for me
    - put {first_name:other} on hold and take {first_name}
    - that'll be the {job} pick up
    - {company} ringing go ahead and answer
    - auto answer calls for the next {duration}
    - let {first_name} through audio only
    - get that in the {vehicle} would you
    - it's the {shop} driver accept
- intent: call_decline
  samples: 30
  templates: |
    - (decline|reject|ignore) [the call|it]
    - send {first_name} to voicemail
    - i can't talk to my {relative} right now
    - not {company} again don't answer
    - decline and say {message}
    - hang up on {full_name}
    - let it ring out i'm at the {venue}
    - if it's the {job} i'm not in
    - {first_name} can wait until {time} reject it
    - refuse the {app} call
    - i don't know anyone in {country} dismiss that
    - end the call with {org}
    - been on hold {duration} just hang up
    - no i'm watching {series} don't pick up
    - cut {first_name} off i'll ring back {date}
- intent: call_history
  samples: 30
  templates: |
    - who called {date}
    - any missed calls from {full_name}
    - did anyone ring while i was out
    - when did i last speak to my {relative}
    - how long was i on with {company}
    - {app} call log since {time}
    - has the {job} phoned back
    - what number rang at {time}
    - last {number} calls
    - how many times did {first_name} try me {date}
    - somebody rang from {city} who was it
    - did i ever return {org}'s call
    - show calls longer than {duration}
    - was that {first_name} or {first_name} who just rang
    - list outgoing calls to {country}
- intent: voicemail_play
  samples: 30
  templates: |
    - play my voicemail
    - did {first_name} leave a voice message
    - let me hear what the {job} left {date}
    - {org} voicemail play it
    - replay the {ordinal} voicemail on speaker
    - anything on the answering machine since {time}
    - my {relative} said she left a recording put it on
    - listen to {full_name}'s voice note on {app}
    - go through voicemails from the last {duration}
    - what did {company} say on the machine
    - {number} new voicemails ok play them
    - the one from {shop} again please
    - play the {time} voicemail in the {room}
    - i want to hear {first_name}'s {festival} greeting
    - check my voice mailbox for {date}
- intent: text_send
  samples: 30
  templates: |
    - (text|message|tell) {first_name} {message}
    - let my {relative} know {message}
    - {message} send that to {full_name}
    - send a text
    - {app} {first_name} saying {message}
    - drop {first_name} and {first_name} a line that {message}
    - at {time} text the {job} {message}
    - new message {full_name} {message}
    - can you say {message} to my {relative} on {app}
    - i'm driving so write to {first_name} for me {message} thanks
    - wish {first_name} a happy {festival} by text
    - to {relative} {message}
    - ask {first_name} if she wants {food} {date}
    - shoot {full_name} a quick {message} would you
    - post {message} in the {sport} group chat
- intent: text_read
  samples: 30
  templates: |
    - read my (messages|texts)
    - what did {first_name} (say|send|write)
    - anything new on {app} from my {relative}
    - {full_name}'s last text read it out
    - has the {job} texted since {time}
    - who sent the one that says {message}
    - catch me up on the {sport} group
    - go through {date}'s unread messages
    - phone buzzed was that {first_name}
    - find the text where {first_name} mentioned {shop}
    - latest {number} {app} messages
    - what's the code {org} just sent
    - did my {relative} write back about {festival}
    - the {ordinal} message again slower
    - i missed {duration} of chat what's been said
- intent: text_reply
  samples: 30
  templates: |
    - reply {message}
    - answer {first_name} with {message}
    - write back to my {relative} that {message}
    - just send a thumbs up back
    - {message} that's my reply
    - respond on {app} {message}
    - get back to {full_name} and say {time} works
    - to the {ordinal} one reply {message}
    - tell her back {message} and send it
    - reply to the {job} yes {date} is fine
    - can you answer that in {language} {message}
    - {first_name} asked where i am reply {shop}
    - say {message} in response to {full_name}
    - anyone who texts before {time} reply {message}
    - hit {first_name} back with {message} ok
- intent: text_delete
  samples: 30
  templates: |
    - delete {first_name}'s (last message|texts)
    - unsend that
    - i didn't mean to say {message} take it back
    - clear my {app} chat with {full_name}
    - wipe texts older than {duration}
    - that went to my {relative} by mistake recall it
    - {company} spam texts bin them
    - remove the message i sent at {time}
    - erase the whole {sport} group thread
    - the {ordinal} text can be deleted
    - don't send {message} discard it
    - get rid of {date}'s messages before {first_name} sees
    - can you purge conversations with the {job}
    - cancel the text scheduled for {festival}
    - trash the last {number} messages
- intent: email_send
  samples: 30
  templates: |
    - email {full_name} {message}
    - write to {org} about {topic}
    - compose a new email
    - send my {relative} an email subject {errand}
    - mail {first_name} and copy {full_name:copy} saying {message}
    - {message} put that in an email to the {job}
    - draft a note to {company} that my {appliance} is faulty and send it
    - {date} at {time} email the team {message}
    - can you send {full_name} the {city} slides by mail
    - email in {language} to {shop} asking about {date}
    - to {full_name} subject {festival} body {message}
    - i owe {first_name} an email say {message}
    - use {app} to mail my {subject} teacher
    - fire off an email to {full_name} at {company}
    - email myself {errand}
- intent: email_search
  samples: 30
  templates: |
    - any emails from {full_name} {date}
    - find the {company} email about {city}
    - check my inbox
    - has {org} written back yet
    - {shop} receipt in my mail somewhere
    - search mail for {topic} with attachments
    - what came in since {time}
    - i'm waiting on an email from the {job} is it there
    - unread mail {first_name} past {duration}
    - look in spam for anything from {app}
    - which email mentioned {amount}
    - read the subject lines of the top {number}
    - did my {relative} email the {festival} plans
    - pull up that thread with {full_name} and {full_name}
    - where's the confirmation for the {object}
- intent: email_forward
  samples: 30
  templates: |
    - forward this to {full_name}
    - pass the {company} email on to my {relative}
    - send it along to the rest of the team
    - {first_name} should see that forward it with {message}
    - forward {full_name:sender}'s mail to {full_name}
    - the {city} itinerary forward to {first_name} please
    - anything from {org} goes on to the {job}
    - can you bounce the {ordinal} email over to {first_name}
    - while i'm off until {date} redirect mail to {full_name}
    - forward the {amount} invoice to accounts
    - share {date}'s {shop} confirmation with my {relative}
    - {first_name} and {first_name} both need a copy of that email
    - relay the one about {topic} to my work address
    - that {time} email forward it minus the attachment
    - on second thoughts forward it to {first_name} not {first_name:other}
- intent: contact_add
  samples: 30
  templates: |
    - save this number as {full_name}
    - new contact {first_name} {job}
    - add whoever just called to my contacts
    - {full_name} works at {company} put her in my phone
    - store {shop} in the address book
    - i met a {job} called {first_name} save his details
    - create a card for {full_name} {address} {city}
    - keep that number it's my {relative}
    - the {time} caller was {full_name} add him
    - make an entry for {org} front desk
    - can you add {first_name} from {sport} as a contact
    - first name {first_name} birthday {date} save contact
    - import {full_name} from {app}
    - {first_name} next door needs to go in my contacts
    - file this one under {job} {district}
- intent: contact_lookup
  samples: 30
  templates: |
    - what's {full_name}'s (number|email|address)
    - where does my {relative} live again
    - whose number is this
    - {first_name} contact details
    - do i have a {job} saved in my phone
    - who do i know at {company}
    - when's {first_name}'s birthday
    - read me the phone number for {shop} {district}
    - which {first_name} is the one in {city}
    - look up {full_name} in my contacts
    - is {first_name} still at {address}
    - i need the postcode for my {relative}
    - how do you spell {first_name}'s surname
    - show everyone i've saved from {org}
    - {full_name} has she got a work line
- intent: contact_block
  samples: 30
  templates: |
    - block {full_name}
    - {company} keeps calling block them
    - never let that number through again
    - put {first_name} on the blocked list on {app}
    - bar all calls from {country}
    - i don't want to hear from my {relative} for {duration} block her
    - the {time} caller was a scam blacklist it
    - stop {shop} texting me for good
    - {first_name} block calls and messages
    - report and block the {ordinal} number
    - some fake {job} rang {date} ban that number
    - can you make it so {full_name} can't reach me
    - anyone claiming to be {org} gets blocked
    - add {first_name} and {first_name} to my block list
    - block unknown callers until {date}
- intent: location_share
  samples: 30
  templates: |
    - share my location with {first_name} for {duration}
    - let my {relative} see where i am
    - drop a pin in the chat
    - send {full_name} my eta to {transit}
    - {first_name} can't find me at {landmark} send her my position
    - live location {app} until {time}
    - i'm walking home through {district} let {first_name} follow me
    - give the {job} my exact coordinates
    - share this drive to {city} with the family
    - {repeat} show my {relative} when i reach {org}
    - can {first_name} and {first_name} track my {vehicle} {date}
    - ping my whereabouts to {full_name}
    - we're at {shop} share the spot with everyone
    - while i'm in {country} keep location sharing on for {relative}
    - {first_name} needs the map link for {address}
- intent: home_announce
  samples: 30
  templates: |
    - announce {message}
    - tell everyone in the house {message}
    - broadcast to the {room} that the {food} is ready
    - call the kids down for dinner
    - {message} say it on all the speakers
    - shout up to {first_name} in the {room} {message}
    - at {time} announce we leave in {duration}
    - intercom {room} {message}
    - let the whole house know my {relative} is here
    - over the {room} speaker say {message} please
    - {repeat} broadcast {errand}
    - page {first_name} to come to the {room}
    - can you tell downstairs {series} is starting
    - make an announcement {message} everywhere but the {room:skipped}
    - house wide happy {festival}
- intent: restaurant_find
  samples: 30
  templates: |
    - {ranking} {nationality} (restaurant|place|food) {nearness}
    - where does good {food} in {district}
    - i'm starving where can we eat
    - somewhere {mood} for dinner near {landmark} {date}
    - {city} {nationality} under {amount} a head
    - my {relative} is vegan find a place around {address}
    - who's still serving {food} at {time}
    - we fancy {nationality} or maybe {nationality} what's about
    - a spot for {drink} and {food} by {transit}
    - any place like {shop} but cheaper
    - restaurants that can seat {number:party} on {festival}
    - {food} {nearness}
    - recommend brunch within {duration} of {org}
    - take out {first_name} somewhere with {music_genre} and {nationality} food any ideas
    - where do locals go for {food} in {region}
- intent: table_book
  samples: 30
  templates: |
    - (book|reserve|get) a table at {shop} for {number:party} {date} {time}
    - {shop} {time} party of {number:party}
    - can they fit us in tonight book it if so
    - dinner for me and my {relative} at {shop} in {district}
    - reservation under {full_name} {date} by the window
    - there'll be {number:party} of us wanting {nationality} at {time} reserve somewhere
    - it's {first_name}'s birthday get us into {shop}
    - hold a booth at the {ordinal} restaurant in {duration}
    - {festival} lunch {shop} {city} {number:party} people one high chair
    - i'd like an outside table at the {ranking} {food} place {nearness}
    - put our name down at {shop}
    - use {app} to reserve {shop} for {time:old} no {time}
    - private room {date} at that {nationality} place on {address}
    - {first_name} {first_name} and i want to eat at {shop} around {time}
    - after {film} we'll need a table near {landmark}
- intent: table_change
  samples: 30
  templates: |
    - make the {shop} booking {number:party} people
    - move our table from {time:old} to {time}
    - we're running late ask them to hold the table longer
    - my {relative} is joining so add a seat at {shop}
    - change dinner at {shop} to {date}
    - can the reservation be at the {district} branch instead
    - {number:old} has become {number:party} update the restaurant
    - put the table under {full_name} rather than me
    - with the {weather} switch our table to indoors
    - {shop} {date} push it {duration}
    - add a note to the booking that {first_name} can't eat {food}
    - is it possible to bring the {nationality} place forward to {time}
    - amend the {festival} lunch we need a bigger table
    - swap our {date:old} table for {date} same time
    - ask {shop} to seat us on the {ordinal} floor instead
- intent: table_cancel
  samples: 30
  templates: |
    - cancel (our|the|my) table at {shop}
    - we won't make the {time} reservation {date}
    - we're eating in let the restaurant know
    - {first_name} has {symptom} call off dinner at {shop}
    - give up the table for {number:party}
    - {shop} {district} booking cancel it
    - drop the reservation under {full_name}
    - nobody wants {nationality} now so cancel the table
    - release our {festival} lunch booking
    - take us off the waiting list at {shop}
    - i booked two places scrap the one on {address}
    - can i cancel the table without losing the {amount} deposit
    - my {relative} is cooking so no need for {shop} {date}
    - undo that {app} dinner reservation
    - keep {shop:kept} and cancel {shop}
- intent: takeaway_order
  samples: 30
  templates: |
    - order {food} from {shop}
    - {number} {food} and a {drink} delivered to {address}
    - get my usual takeaway
    - can't be bothered cooking get {nationality} in for {number:party}
    - {shop} {food} extra {food:extra} no {food:without}
    - have {food} sent to {org} for {time}
    - i'll collect a {drink} from {shop} in {duration} put the order in
    - on {app} get {quantity} of {food}
    - my {relative} wants {food} and i'll have {food} deliver it
    - {ranking} {food} delivery {nearness} order it
    - send {first_name} some {food} she's got {symptom}
    - {food} please large from the {nationality} place
    - lunch for the office up to {amount} from {shop}
    - same as {date} but swap the {drink:old} for {drink}
    - we're watching {event} so order {food} to arrive at {time}
- intent: takeaway_track
  samples: 30
  templates: |
    - where's my {food}
    - has {shop} started on our order
    - how much longer i'm starving
    - {app} said {time} is the food still coming
    - it's been {duration} since i ordered the {nationality}
    - is the rider anywhere near {address}
    - is my {drink} ready for pickup at {shop}
    - {shop} delivery status
    - did my {relative}'s dinner get to her
    - will the {food} arrive before {show} starts
    - track the lunch going to {org}
    - has anyone picked up the {food} and {food} yet
    - is the {weather} holding up my takeaway
    - order number {number} at {shop} is it up
    - check on the food {first_name} ordered
- intent: menu_ask
  samples: 30
  templates: |
    - what's on the menu at {shop}
    - does {shop} do {food}
    - what are today's specials
    - how much is a {drink} at {shop} {district}
    - {shop} kids menu
    - is there anything without {food:without} at the {nationality} place
    - what should i order at {shop} for under {amount}
    - are they still serving {food} after {time}
    - my {relative} is gluten free what can she have at {shop}
    - {ranking} dish at the {ordinal} restaurant
    - read me the {festival} set menu
    - what comes with the {food} there
    - {shop} drinks list have they got {drink}
    - can you get {food} at the cafe in {landmark}
    - show desserts from {shop} on {app}
- intent: restaurant_rate
  samples: 30
  templates: |
    - give {shop} {number} stars
    - the {food} at {shop} was awful leave a review
    - rate last night's dinner five out of five
    - post on {app} that {shop} is the best {nationality} in {city}
    - {number} out of ten for the {food}
    - we waited {duration} so mark {shop} down
    - thumbs up for that {drink} place on {address}
    - write a review saying our waiter {first_name} was lovely
    - {shop} {district} one star cold {food}
    - my {relative} loved it give {shop} top marks
    - i want to rate where we ate {date}
    - not worth {amount} put that in a review of {shop}
    - change my {shop} score to {number}
    - can you leave good feedback for the {app} rider
    - score the {ordinal} restaurant {number} for service
- intent: recipe_find
  samples: 30
  templates: |
    - how do (i|you) make {food}
    - {nationality} {food} recipe
    - what should i cook
    - i've got {food:ingredient} and {food:ingredient} what can i do with them
    - something for {number:party} people that takes under {duration}
    - {food} in the {appliance} how
    - teach me my {relative}'s favourite {food}
    - {festival} baking ideas without {food:without}
    - show {person}'s way of doing {food}
    - i want to mix a {drink} talk me through it
    - {ranking} recipe for {food} on {app}
    - need to use up {quantity} of {food:ingredient}
    - {first_name} is coming {date} find me a {nationality} dish to make
    - steps for homemade {food} please
    - {food} from scratch like they do at {shop}
- intent: cooking_time
  samples: 30
  templates: |
    - how long (do|should) i (boil|bake|roast|fry) {food}
    - {quantity} of {food} at {temperature} for how long
    - how do i know when it's done
    - what oven temperature for {food}
    - is {duration} enough for {food} in the {appliance}
    - {food} from frozen cooking time
    - to eat at {time} when does the {food} go in
    - how many minutes should {drink} brew
    - the {food} reads {temperature} inside is it cooked
    - does {food} take longer than {food}
    - resting time for {food}
    - my {relative} does {food} for {duration} is that too long
    - {appliance} {food} time and temp
    - how long to thaw {food} for {number:party}
    - in a {material} pan how quick does {food} cook
- intent: ingredient_swap
  samples: 30
  templates: |
    - what can i use instead of {food}
    - {food} substitute in {food:dish}
    - i'm missing an ingredient what else would work
    - can {food:replacement} stand in for {food}
    - out of {drink} and the recipe needs {quantity}
    - {first_name} is allergic to {food} what do i replace it with
    - would {food:dish} work without {food}
    - vegan alternative to {food}
    - {shop} had no {food} what's closest
    - how much {food:replacement} equals {quantity} of {food}
    - is it ok to swap {drink} for {drink:replacement} in the sauce
    - cheaper stand in for {food} in {nationality} cooking
    - no {appliance} here what else can i use for {food:dish}
    - you can't get {food} in {country} so what do people use
    - replace the {food} with something my {relative} will eat
- intent: nutrition_ask
  samples: 30
  templates: |
    - how many calories in {quantity} of {food}
    - {drink} sugar content
    - is that fattening
    - which has more protein {food} or {food}
    - carbs in a {shop} {food}
    - is {food} ok for someone with {symptom}
    - how much caffeine is there in {number} cups of {drink}
    - does {food} contain gluten
    - my {relative} is watching her salt is {food} bad
    - {food} vitamins and minerals
    - can a {animal} safely eat {food}
    - would having {food} {repeat} be healthy
    - fibre in {food} in {unit}
    - is {brand} {drink} really {percent} less fat
    - give me the nutrition facts for {nationality} {food}
- intent: grocery_add
  samples: 30
  templates: |
    - (add|put|stick) {food} (on|to) the shopping list
    - we're out of {object}
    - {quantity} {food} {quantity} {food} on the list
    - add that to my list
    - {first_name} finished the {drink} so write it down
    - {shop} list {object} and {object}
    - i need to pick up {brand} {object} note it
    - for {festival} we'll want {food} {food} and {drink} list them
    - {food} oh and {object} too
    - running low on {medicine} add it
    - can you put everything for {food:dish} on the grocery list
    - my {relative} asked for {quantity} of {food} pop it on
    - don't let me leave {shop} without {object} add it
    - list needs {number} more {object}
    - jot down {colour} {object} for {date}'s shop
- intent: grocery_remove
  samples: 30
  templates: |
    - take {food} off the list
    - got the {object} cross it out
    - empty the shopping list
    - we've plenty of {drink} remove it
    - {food} and {food} tick those off
    - delete the {ordinal} item from the {shop} list
    - my {relative} already bought {object}
    - not making {food:dish} now so drop its ingredients
    - scratch {brand} {object}
    - who put {quantity} of {food} on there take it off
    - remove everything but the {food:kept}
    - {medicine} doesn't need to be on the list
    - clear what {first_name} added {date}
    - can you strike {drink} from the {festival} list
    - no {object} after all
- intent: grocery_read
  samples: 30
  templates: |
    - what's on (the|my) [shopping|grocery] list
    - is {food} on the list
    - i'm at {shop} what do we need
    - did {first_name} add {object}
    - read the {festival} list
    - how much {food} did i write down
    - what's left to get after the {drink}
    - {shop} list first {number} things
    - anything put on the list since {date}
    - have i already got {brand} {object} down
    - what did my {relative} want from the {venue}
    - show the groceries on the {room} {appliance}
    - {food} or {food} which one's on there
    - what was the {ordinal} item again
    - run through what we need for {food:dish}
- intent: product_search
  samples: 30
  templates: |
    - (show me|find|look for) a {colour} {material} {clothing}
    - {ranking} {brand} {appliance} under {amount}
    - i'm just browsing what's new
    - search {app} for {object}
    - {clothing} size {number} {colour}
    - i'm after a {object} for the {room}
    - what {appliance} would suit a family of {number:party}
    - need something to wear for {sport} maybe {brand}
    - {material} {object} between {amount:low} and {amount:high}
    - does anyone sell a {team} {clothing}
    - ours broke so let's look at a new {appliance}
    - second hand {instrument} {nearness}
    - more like the {ordinal} one but in {colour}
    - {shop} {object} range
    - a {nationality} made {object} that arrives by {date}
- intent: product_buy
  samples: 30
  templates: |
    - (buy|order) {quantity} of {food} from {shop}
    - get me the {colour} {brand} {clothing} in a {number}
    - buy it now
    - i'll have the {ordinal} {object} ship it to {address}
    - {amount} is a good price order the {appliance}
    - reorder {brand} {object}
    - purchase {book} in paperback on {app}
    - {number} {object} next day delivery
    - send a {object} to my {relative} in {city} and charge me
    - go ahead with the {ranking} {appliance} pay with {app}
    - we keep running out so order {object} {repeat}
    - check out my {shop} basket deliver {date}
    - that {material} {clothing} i looked at buy it
    - can you preorder {game} for {first_name}
    - {object} and {object} order both
- intent: price_ask
  samples: 30
  templates: |
    - how much (is|does it cost for) a {brand} {appliance}
    - {object} price at {shop}
    - what does that cost
    - is {food} cheaper at {shop} or {shop}
    - what's {quantity} of {food} going for
    - would {amount} cover a {material} {clothing}
    - going rate for a used {brand} {vehicle}
    - what do they charge for {object} in {country}
    - the {colour} one how much
    - price check {drink} {app}
    - has the {appliance} gone up since {date}
    - my {relative} paid {amount} for a {object} is that normal
    - cost of the {ordinal} one with delivery to {city}
    - tell me what a decent {instrument} would set me back
    - {landmark} entry fee for {number:party}
- intent: stock_check
  samples: 30
  templates: |
    - does {shop} have {object} in stock
    - {colour} {clothing} size {number} any left
    - is it sold out
    - when will the {brand} {appliance} be back
    - which {shop} near {district} still has {food}
    - can i pick up a {object} in {city} {date} or is it online only
    - check availability of {medicine} at the {nearness} {venue}
    - have they got {number} of the {material} ones
    - before i drive to {address} is the {appliance} actually there
    - {game} restock {app}
    - my {relative} couldn't find {drink} is it on the shelves anywhere
    - is the {ordinal} one available in {colour}
    - how many {object} does the {city} store have
    - will {shop} get more {food} before {festival}
    - {brand} {clothing} still available
- intent: deal_find
  samples: 30
  templates: |
    - any (deals|offers|discounts) on {appliance}
    - {shop} voucher code
    - what's on sale
    - is {brand} doing {percent} off for {festival}
    - find a coupon for {object} on {app}
    - when does the {shop} {clothing} sale start
    - {ranking} bargains {nearness} {date}
    - i never pay full price for {drink} who has it on offer
    - student discount at {landmark}
    - promo that takes {amount} off my order
    - are there two for one {food} deals in {district}
    - does my {org} card get me anything at {shop}
    - clearance {material} {object}
    - my {relative} saw {object} reduced somewhere find the offer
    - {company} promotions ending within {duration}
- intent: parcel_track
  samples: 30
  templates: |
    - where's my {object}
    - has the {shop} order shipped
    - any deliveries coming
    - will the {colour} {clothing} get here by {date}
    - track my {company} parcel from {country}
    - it says delivered at {time} but where
    - {brand} {appliance} delivery window
    - did my {relative}'s present reach {city}
    - i ordered {object} {duration} ago and still nothing
    - is the package stuck in {city}
    - who signed for the box at {address}
    - {app} order status
    - what day is the {material} {object} due
    - check whether {first_name} got the {plant} i sent
    - how many stops away is the {company} van
- intent: order_cancel
  samples: 30
  templates: |
    - cancel (the|my) {object} order
    - i changed my mind about the {colour} {clothing} don't send it
    - stop that order i pressed it by accident
    - {first_name} ordered {game} without asking cancel it
    - found it for {amount} at {shop} so cancel mine
    - {app} order from {date} cancel
    - if the {appliance} hasn't shipped call it off
    - drop the {food} from my delivery
    - it won't come before {festival} so forget the {object}
    - void the {ordinal} order
    - tell {shop} we no longer want the {material} {object}
    - can you withdraw my {brand} preorder
    - i bought {number} by mistake cancel them
    - halt the shipment to {address}
    - {duration} is too long to wait cancel the {clothing}
- intent: purchase_return
  samples: 30
  templates: |
    - return the {colour} {clothing}
    - the {appliance} from {shop} arrived broken i want a refund
    - send it back
    - exchange this {clothing} for a size {number}
    - print a return label for the {brand} {object}
    - they sent {object:received} instead of {object} start a return
    - get my {amount} back for the {object}
    - my {relative} hates the {material} one can it go back
    - have {company} collect the return {date}
    - {app} refund {object} wrong colour
    - i've only had the {appliance} {duration} and it's dead return it
    - swap the {colour:old} {clothing} for {colour}
    - the {food} in {date}'s delivery was off refund that
    - i'd like to take back my {festival} present to {shop}
    - {ordinal} item doesn't fit return please
- intent: gift_ideas
  samples: 30
  templates: |
    - what should i get my {relative} for {festival}
    - gift for a {job} under {amount}
    - i'm hopeless at presents help
    - {first_name} loves {sport} and {singer} what would she like
    - {ordinal} anniversary present ideas
    - something for a {number} year old who's into {cartoon}
    - is a {object} a good present for my {relative}
    - what do you bring a {nationality} host
    - {full_name} is leaving {company} suggest a gift
    - last minute {festival} presents from {shop}
    - {plant} or {drink} as a thank you
    - souvenir ideas from {city} for {first_name}
    - my {relative} has everything birthday's {date} any thoughts
    - secret santa {amount} limit
    - recommend something in {material} for a wedding
- intent: balance_check
  samples: 30
  templates: |
    - how much (is in|have i got in) my {org} account
    - balance [please]
    - do i have {amount} in checking
    - what's left on the {shop} gift card
    - {app} balance in {unit}
    - am i overdrawn at {org}
    - can i afford the {appliance} or am i broke
    - what was in savings on {date}
    - tell me what {first_name}'s pocket money account is at
    - joint account with my {relative} how much
    - is there enough to last {duration}
    - available credit on the {company} card
    - {org} and {org} totals added up
    - before i go to {shop} check my funds
    - did my account dip under {amount}
- intent: money_send
  samples: 30
  templates: |
    - (send|pay|transfer) {first_name} {amount}
    - {amount} to my {relative} for the {object}
    - pay him back for last night
    - wire {amount} to {full_name} in {country} {date}
    - move {amount} from {org:origin} to {org:destination}
    - i owe {first_name} for {food} send {amount} on {app}
    - {repeat} give my {relative} {amount}
    - {full_name} {amount} reference {message}
    - can you pay the {job} his {amount}
    - put {percent} of my wages into savings
    - {app} {first_name} {amount:old} no make it {amount}
    - it's {festival} send the kids {amount} each
    - transfer my share of {shop} to {full_name}
    - get {amount} over to {company} before {time}
    - {first_name} is stranded in {city} send her {amount} right away
- intent: money_request
  samples: 30
  templates: |
    - ask {first_name} for {amount}
    - request {amount} from {full_name} on {app}
    - chase everyone who hasn't paid me
    - my {relative} owes me for the {object} send a request
    - bill {company} {amount} due {date}
    - {first_name} {amount} for {singer} tickets request it
    - make a payment link for {amount}
    - collect {amount} each from the {sport} lot
    - it's been {duration} nudge {full_name} about my money
    - invoice {full_name} for {duration} of {subject} tutoring
    - can you get {first_name} to pay me back for {shop}
    - {repeat} request rent from {first_name}
    - charge {first_name} and {first_name} for the {city} hotel
    - i need {amount} off my {relative} ask with the note {message}
    - claim {percent} up front from {org}
- intent: bill_split
  samples: 30
  templates: |
    - split {amount} between {number:party} [of us]
    - what's a {percent} tip on {amount}
    - what do we each owe
    - divide the {shop} bill with {first_name} and {first_name}
    - {amount} {number:party} ways plus {percent}
    - {first_name} only had {drink} so what's her share
    - go halves with my {relative} on the {appliance} how much each
    - work out who owes what for {city}
    - i had the {food} he had the {food} split it fairly
    - per person if the {vehicle} costs {amount}
    - how much should i tip the {job} on {amount}
    - share {date}'s dinner evenly leaving out {first_name}
    - {number:party} people total {amount} round it up
    - if {full_name} covers {percent} what's left for me
    - can you break the {festival} costs down per family
- intent: bill_pay
  samples: 30
  templates: |
    - pay (the|my) {company} bill
    - settle the electric {date} from my {org} account
    - pay it in full
    - put {amount} towards the credit card
    - the water's overdue clear the {amount} now
    - {company} autopay {repeat}
    - take care of my {relative}'s phone bill
    - rent for {address} pay it
    - use {app} for the {org} invoice
    - pay off the speeding fine from {city}
    - just the minimum on the {shop} card this time
    - can you cover all bills due before {festival}
    - {ordinal} instalment on the {appliance} go ahead and pay
    - send {org} the tuition by {date}
    - gas bill {amount} pay
- intent: bill_due
  samples: 30
  templates: |
    - when's the {company} bill due
    - what do i owe {org}
    - any bills coming up
    - how much is the electric for {date}
    - is anything going out in the next {duration}
    - did the {vehicle} insurance get paid
    - why is my {company} bill {amount}
    - {shop} card due date and minimum
    - am i behind on rent for {address}
    - how many payments left on the {brand} {appliance}
    - list what's unpaid before we leave for {country}
    - has my {relative}'s gas bill arrived
    - is the broadband really going up {percent}
    - which bills come out {repeat}
    - does {app} charge me before {date}
- intent: spending_review
  samples: 30
  templates: |
    - how much did i spend at {shop} {date}
    - {drink} spending over the last {duration}
    - where does all my money go
    - show transactions above {amount}
    - what did {city} cost us altogether
    - last {number} payments on my {org} card
    - am i spending more on {app} than {app}
    - total for fuel between {date:start} and {date:end}
    - what have i sent {first_name} this year
    - was eating out over {percent} of my outgoings
    - {festival} damage add it up
    - what did i buy at {time} {date}
    - how expensive has the {animal} been
    - break down my {relative}'s card by category
    - tally everything paid to {company}
- intent: expense_log
  samples: 30
  templates: |
    - log {amount} for {food}
    - i just spent {amount} at {shop}
    - add this receipt to my expenses
    - {vehicle} to {transit} {amount} put it down as work
    - record {amount} cash to the {job} {date}
    - {drink} {amount} {food} {amount}
    - expense lunch with {full_name} {amount}
    - note that the {object} cost me {amount}
    - put {amount} under the {city} trip
    - paid {amount} for {first_name}'s {sport} lessons track that
    - enter {company} {amount} as a cost {repeat}
    - forgot to log {date}'s {medicine} it was {amount}
    - can you book {amount} against the {festival} budget
    - bought a {clothing} for {amount} write it in the ledger
    - file {number} nights at {shop} for reimbursement
- intent: card_freeze
  samples: 30
  templates: |
    - (freeze|lock|block) my {org} card
    - my wallet's been stolen stop all my cards
    - left my card at {shop} put a hold on it
    - i didn't spend {amount} in {city} shut the card down
    - suspend {first_name}'s debit card until {date}
    - the machine at {transit} swallowed my card cancel it
    - {company} credit card freeze now
    - turn off payments from {country}
    - someone's using my card on {app} lock it
    - pause the card ending {number} for {duration}
    - my {relative} lost her purse can you block her card
    - report my {colour} card missing since {time}
    - disable contactless i dropped it on the {vehicle}
    - no more charges on the {shop} store card freeze it
    - lock the {ordinal} card in my wallet
- intent: currency_convert
  samples: 30
  templates: |
    - what's {amount} in {unit}
    - {unit:source} to {unit:target} rate {date}
    - how's the exchange rate
    - how much is {amount} worth in {country}
    - the menu says {amount} what's that in our money
    - convert {number} {unit:source} into {unit:target}
    - going to {city} what will {amount} get me in local currency
    - is the {nationality} currency up or down against the {unit}
    - {org} rate for changing {amount}
    - my {relative} sent {amount} from {country} how much is that here
    - {amount} {unit} equivalent
    - would i get a better rate at {transit} for {unit}
    - what was {amount} in {unit} {duration} ago
    - change {amount} to {nationality} money roughly
    - after a {percent} fee how many {unit} is {amount}
- intent: share_price
  samples: 30
  templates: |
    - {company} (stock|share price|shares)
    - how did {company} close {date}
    - how's the market doing
    - is {company} above {amount} yet
    - what are my {number} {company} shares worth
    - {company} versus {company} over {duration}
    - did the {nationality} market really drop {percent}
    - price of {material} per {unit} on the exchange
    - my {relative} bought {company} in {era} how's it done since
    - quote for {company} as of {time}
    - {city} exchange biggest movers
    - has {topic} hit my portfolio
    - what's {company} trading at in {unit}
    - show the {company} chart from {date:start} to {date:end}
    - any dividend from {org} {date}
- intent: subscription_end
  samples: 30
  templates: |
    - cancel {app}
    - end my {venue} membership from {date}
    - stop whatever i'm paying for and not using
    - i only got {app} for {series} unsubscribe me
    - don't let the {company} trial renew
    - {amount} a month is too much quit {app}
    - {channel} package cancel it after {event}
    - terminate my {relative}'s {company} contract
    - we're moving to {city} so end the broadband
    - no more {food} boxes {repeat}
    - turn off auto renew on {game}
    - haven't opened {app} in {duration} stop the plan
    - can you get me out of the {shop} club
    - keep {app:kept} ditch {app}
    - {first_name}'s {sport} subscription needs cancelling
- intent: symptom_advice
  samples: 30
  templates: |
    - i've had {symptom} for {duration} what should i do
    - my {body_part} (hurts|is swollen|feels numb)
    - i feel terrible
    - {symptom} and {symptom} could it be serious
    - {first_name} has a temperature of {temperature} do we need a doctor
    - what helps with {symptom}
    - did my {body_part} in playing {sport} ice or heat
    - every time i eat {food} i get {symptom} why
    - is {symptom} catching my {relative} has it
    - bitten by a {animal} on the {body_part}
    - woke up at {time} with {symptom}
    - {symptom} home remedies
    - since coming back from {country} i've had {symptom}
    - touched some {plant} and now my {body_part} itches
    - should i worry about {symptom} at {number} years old
- intent: medicine_ask
  samples: 30
  templates: |
    - can i take {medicine} with {medicine}
    - {medicine} side effects
    - what's the right dose
    - how much {medicine} for a {number} year old
    - is {drink} ok while i'm on {medicine}
    - does {medicine} work for {symptom}
    - i had {medicine} at {time} when can i have more
    - what is {medicine} actually for
    - my {relative} missed her {medicine} {date} should she double up
    - is it safe to drive a {vehicle} after {medicine}
    - {medicine} before or after food
    - been using {medicine} for {duration} is that too long
    - do you need a prescription for {medicine} in {country}
    - could {medicine} be causing my {symptom}
    - the {job} said {quantity} of {medicine} does that sound right
- intent: medicine_log
  samples: 30
  templates: |
    - i (took|just had) my {medicine}
    - log {quantity} {medicine} at {time}
    - mark my morning pills as taken
    - gave {first_name} {medicine} for her {symptom} note it
    - {medicine} taken {date} {time}
    - record that i skipped {medicine} {date}
    - my {relative} has had the {ordinal} dose
    - tick off {medicine} and {medicine}
    - put down {number} puffs of the inhaler
    - {duration} ago i swallowed a {medicine} add it to the record
    - the {animal} got his {medicine} log that
    - can you note i rubbed {medicine} on my {body_part}
    - started {medicine} {date} enter it in my health diary
    - done with tonight's {medicine}
    - track one {medicine} with {food}
- intent: prescription_refill
  samples: 30
  templates: |
    - refill my {medicine}
    - i've only {number} {medicine} left order more
    - renew all my prescriptions
    - send my {relative}'s repeat to {shop} on {address}
    - ask doctor {full_name} for another {duration} of {medicine}
    - {medicine} repeat pickup {date}
    - going to {country} so i need extra {medicine} prescribed
    - have the {nearness} pharmacy fill the {medicine} by {time}
    - my {symptom} tablets are running out
    - can {org} reissue {first_name}'s {medicine}
    - get {medicine} and {medicine} delivered from the chemist
    - {repeat} reorder the {medicine} automatically
    - the cream for my {body_part} needs a new script
    - top up the {animal}'s prescription
    - request {quantity} of {medicine} same as last time
- intent: doctor_book
  samples: 30
  templates: |
    - book (a doctor|the dentist|the gp) for {date} {time}
    - i need someone to look at my {body_part} get an appointment
    - get me seen today
    - appointment with doctor {full_name} at {org}
    - my {relative} has {symptom} book her in {nearness}
    - {org} {symptom} clinic earliest slot
    - schedule {first_name}'s jabs before we go to {country}
    - can i see a {language} speaking doctor in {city}
    - take the {animal} to the vet {date} arrange it
    - follow up in {duration} with the same {job}
    - set up a phone consultation about {medicine}
    - eye test {shop} {district} after {time}
    - physio {repeat} for my {body_part} book {number} sessions
    - the {ordinal} slot at the surgery i'll take it
    - patient {full_name} check up {date}
- intent: doctor_cancel
  samples: 30
  templates: |
    - cancel the (doctor|dentist|physio) {date}
    - my {symptom} cleared up so i don't need the appointment
    - tell the surgery i'm not coming
    - call off {first_name}'s check up at {org}
    - {time} with doctor {full_name} cancel please
    - i'll be in {city} so drop the {body_part} scan
    - the {animal} is fine now cancel the vet
    - give my {date} clinic slot to someone else
    - my {relative} refuses to go scrap her appointment
    - can't get to {org} in this {weather} cancel
    - stop the therapy sessions i have {repeat}
    - withdraw me from the {ordinal} blood test
    - no need for the {medicine} review any more
    - will you cancel the eye test at {shop}
    - take {full_name} off the {district} clinic's list for {date}
- intent: workout_start
  samples: 30
  templates: |
    - start a {duration} {sport} (workout|session)
    - i'm going for a run track it
    - {sport} begin
    - track my ride from {landmark:origin} to {district:destination}
    - give me {duration} of {body_part} exercises
    - let's do {number} laps count them
    - {first_name} and i are about to play {sport} record it
    - kick off the {ordinal} workout in my plan
    - put {sport} on the watch with a goal of {number} calories
    - warm me up for {sport} go easy on the {body_part}
    - time to train start {app}
    - i'm at the {venue} begin tracking
    - can we do a {mood} stretch in the {room}
    - intervals until {time} go
    - walking the {animal} now count it as exercise
- intent: fitness_stats
  samples: 30
  templates: |
    - how many steps {date}
    - how did i sleep
    - calories burned at {sport} {date}
    - what was my heart rate at {time}
    - have i hit {percent} of my goal
    - distance run in the past {duration} in {unit}
    - am i ahead of {first_name} on {app}
    - did i get {duration} of sleep {date}
    - my weight since {festival} up or down
    - best pace round {landmark}
    - how often did i do {sport} between {date:start} and {date:end}
    - {relative}'s blood pressure readings
    - show how far we walked in {city}
    - has my resting pulse changed since starting {medicine}
    - was i over {number} active minutes
- intent: meal_log
  samples: 30
  templates: |
    - i (ate|had) {food} for (lunch|breakfast|dinner)
    - log {quantity} of {drink}
    - same breakfast as always log it
    - {food} {food} and a {drink} at {time}
    - add a {shop} {food} to my food diary
    - confession i just ate {number} {food}
    - track {food} for {date} i forgot
    - put {quantity} {food} in {app}
    - {first_name} finished {percent} of her {food} note that
    - count my {ordinal} {drink} of the day
    - dinner was {nationality} mostly {food} record it
    - snack {food} about {number} calories
    - can you enter the {food} my {relative} made
    - drank {drink} after {sport} add it to my intake
    - mark down half a portion of {food}
- intent: meeting_join
  samples: 30
  templates: |
    - join (my|the) {time} meeting
    - dial me into the {company} call
    - get me into the standup camera off
    - {full_name}'s {app} meeting join now
    - i'm {duration} late hop on the call
    - connect to the {topic} webinar on the {appliance}
    - the {city} team is waiting put me in
    - enter {subject} class online
    - rejoin the call with {first_name} i got dropped
    - meeting id {number} join muted
    - can i take the {org} interview from the {vehicle} connect me
    - open the link for the {ordinal} meeting and go in
    - at {time} join automatically
    - jump on with {full_name} and {full_name}
    - {app} join from the {room}
- intent: meeting_room_book
  samples: 30
  templates: |
    - book a meeting room for {number:party} at {time}
    - {ordinal} floor conference room {date} {duration}
    - grab any free room right now
    - i need a desk in the {city} office {date}
    - reserve the boardroom from {time:start} till {time:end} for {company}
    - {full_name} is visiting so get us a room with a screen
    - study room at {org} for me and {first_name}
    - hold room {number} {repeat}
    - somewhere quiet to interview a {job} {date} reserve it
    - can you get a coworking space in {district} under {amount}
    - put the big room under {full_name} for the {topic} workshop
    - phone booth {duration} please
    - we've outgrown this room book one that fits {number:party}
    - hot desk next to {first_name} {date}
    - secure the hall at {address} for our {festival} do
- intent: leave_request
  samples: 30
  templates: |
    - book {date} off [work]
    - i need leave from {date:start} to {date:end}
    - call in sick for me
    - put in for {duration} of holiday around {festival}
    - i've got {symptom} log a sick day with {company}
    - ask {full_name} to approve a half day {date}
    - going to {country} so request {number} days
    - {first_name} won't be at school {date} report the absence
    - my {relative} is having surgery apply for carer's leave
    - time off {date} reason {errand}
    - can i get the afternoon off from {time} submit it
    - file unpaid leave for {duration} starting {date}
    - tell {org} i'm taking {festival} as vacation
    - use a personal day the {job} is coming
    - request to finish at {time} {repeat}
- intent: shift_ask
  samples: 30
  templates: |
    - (when|what time) do i start {date}
    - am i working {festival}
    - what's my rota
    - who's on with me at {shop} {date}
    - is {first_name} doing the {time} shift
    - how many hours am i down for in the next {duration}
    - {date} shift {district} branch or {district}
    - when does my {relative} get off work
    - which {job} is on call tonight
    - do i finish before {time} {date}
    - {full_name} roster please
    - next day off after {date}
    - has {company} posted the new shifts
    - am i still on nights {repeat}
    - check who's covering {org} from {time:start} to {time:end}
- intent: hours_log
  samples: 30
  templates: |
    - clock me (in|out)
    - log {duration} on the {company} project
    - i worked {time:start} to {time:end} {date}
    - timesheet {date} {duration} {topic}
    - add {duration} overtime for {festival}
    - just got to {org} punch in
    - bill {duration} of my time to {full_name}'s case
    - forgot to clock out it was {time}
    - record a {duration} lunch break
    - put the drive to {city} down as work hours
    - {first_name} did {number} hours at {address} enter them
    - start tracking time for {errand}
    - can you fill in {duration} {repeat} on my timesheet
    - on site at {shop} since {time} log it
    - sign me off for the day as of {time}
- intent: task_add
  samples: 30
  templates: |
    - add {errand} to my to do list
    - new task {errand} due {date}
    - make that an action item
    - assign {errand} to {full_name}
    - {errand} high priority put it on the board
    - {first_name} needs to {errand} by {time} create a task
    - to do {errand} then {errand}
    - in {app} open a ticket for the {company} report
    - one more thing for the list {errand}
    - chores for my {relative} {errand} {repeat}
    - i should really {errand} add it somewhere
    - can you put {errand} under the {city} project
    - before {festival} i have to {errand} track that
    - {room} jobs add fix the {appliance}
    - queue up {errand} it'll take {duration}
- intent: task_done
  samples: 30
  templates: |
    - mark {errand} (as done|complete|finished)
    - {errand} done
    - that's finished tick it
    - i managed to {errand} {date} check it off
    - {first_name} took care of {errand} close it
    - complete the {ordinal} task
    - the {company} report went out at {time} so that's done
    - tick off all the {room} chores
    - finally got round to {errand}
    - close ticket {number} in {app}
    - {errand} and {errand} both sorted
    - can you show {subject} homework as handed in
    - everything due {date} is complete
    - what {full_name} assigned me is finished mark it
    - {appliance} fixed cross that job off
- intent: note_take
  samples: 30
  templates: |
    - (make|take) a note {message}
    - write down that {first_name} likes {food}
    - start a voice memo
    - {message} save that as a note
    - note the {room} paint is {brand} {colour}
    - remember that the spare {object} is in the {room}
    - jot this in {app} {message}
    - add to my {subject} notes revise {topic}
    - {full_name} recommended {book} make a note
    - memo the {job} quoted {amount}
    - new note titled {city} try {shop} and {landmark}
    - for the record i lent {first_name} my {object} {date}
    - can you keep a note that my {relative} wears a size {number} {clothing}
    - idea a podcast about {topic} write it down
    - note to self {errand}
- intent: document_print
  samples: 30
  templates: |
    - print (this|that|it) [double sided]
    - {number} copies of the {company} contract
    - print my {city} boarding pass on the {room} printer
    - send {first_name}'s {subject} worksheet to the printer
    - pages {number:start} to {number:end} black and white
    - i need the {food} recipe on paper
    - run off {full_name}'s email before {time}
    - print the map of {landmark} at {percent}
    - use the {ordinal} floor {brand} and print the slides
    - hard copy of {date}'s agenda please
    - can {shop} print these photos for my {relative}
    - print out {poem} in large type
    - {festival} invitations print {number}
    - get the {org} form printed
    - put the {instrument} music for {song} through the printer
- intent: job_search
  samples: 30
  templates: |
    - {job} jobs in {city}
    - is {company} hiring
    - i hate my job find me another
    - part time work {nearness} paying over {amount}
    - any {language} speaking {job} roles in {country}
    - openings at {org} posted since {date}
    - my {relative} wants {festival} temp work at {shop} anything going
    - search {app} for remote {job} positions
    - what can i apply for with a {subject} degree
    - {duration} contract {job} {region}
    - vacancies within {duration} of {district}
    - {ranking} internships in {topic}
    - i used to be a {job:old} and want work as a {job}
    - who needs someone that can drive a {vehicle}
    - night shifts {transit} vacancies
- intent: class_timetable
  samples: 30
  templates: |
    - when's my next {subject} (class|lesson|lecture)
    - what does {first_name} have {ordinal} period {date}
    - what lessons have i got
    - which room is {subject} with {full_name}
    - is there school on {festival}
    - {org} term starts when
    - do i have {subject} or {subject} at {time}
    - {date} timetable
    - what time does my {relative} get out of {sport} practice
    - when is the {language} exam
    - does {first_name} need her {instrument} for class {date}
    - how long is the gap between {subject} and lunch
    - is {subject} still {repeat} this semester
    - who teaches us {subject} {date}
    - any lectures after {time} on the {city} campus
- intent: homework_due
  samples: 30
  templates: |
    - what homework is due {date}
    - has {first_name} got any {subject} to do
    - is there anything i haven't handed in
    - deadline for the {topic} essay
    - what did {full_name} set us in {language}
    - how many chapters of {book} do we have to read by {date}
    - {subject} assignment due when
    - does the {topic} project need to be in before {time}
    - check {app} for my {relative}'s assignments
    - any coursework over {festival}
    - do we have to learn {poem} for {date}
    - what's outstanding for {subject} and {subject}
    - i was off with {symptom} what work did i miss
    - list {org} deadlines in the next {duration}
    - which questions on page {number} were homework
- intent: grade_check
  samples: 30
  templates: |
    - what did i get in {subject}
    - are the results out
    - {first_name}'s {subject} mark from {date}
    - did i pass the {language} oral
    - has {full_name} graded my {topic} paper
    - is my average above {percent}
    - {org} exam results
    - how's my {relative} doing in {subject} this term
    - what score do i need on the {ordinal} test
    - show the report card on {app}
    - was {subject} better than {subject}
    - {instrument} grade {number} result
    - read the feedback on my {book} essay
    - where does {first_name} rank in the class
    - have my marks gone up since {festival}
- intent: course_enrol
  samples: 30
  templates: |
    - sign me up for {language} (classes|lessons)
    - enrol {first_name} in {sport} {repeat}
    - yes register me for that course
    - i want to take {subject} at {org} starting {date}
    - {instrument} lessons {district} beginner book a place
    - put my {relative} down for the {nationality} cookery class
    - join the {duration} {topic} course on {app}
    - register {full_name} for the {time} session
    - it's {amount} a term fine enrol me
    - get me onto {full_name}'s {subject} seminar
    - can i add {subject} as an elective do it
    - i'm retraining as a {job} sign up for the {ranking} course
    - {number:party} places on the {festival} workshop
    - waitlist me for {sport} at the {venue}
    - start {vehicle} lessons for me in {city}
- intent: repair_book
  samples: 30
  templates: |
    - my {appliance} is broken send someone {date}
    - book a {job} for {time} at {address}
    - there's water everywhere get a plumber out
    - {brand} {appliance} repair {district}
    - the {room} {appliance} has been dead for {duration} arrange an engineer
    - get my {object} mended somewhere {nearness}
    - cracked my phone screen book it in at {shop}
    - can {company} come and fix the line before {festival}
    - i need a {job} to look at the {room} ceiling
    - {first_name} smashed the {room} window get it replaced
    - schedule a technician between {time:start} and {time:end} for my {relative}
    - the {weather} took some tiles off find a roofer and book him
    - {ranking} {job} who can come within {duration}
    - have the zip on my {material} {clothing} repaired
    - call out {full_name} again the {appliance} is leaking
- intent: repair_status
  samples: 30
  templates: |
    - is my {appliance} fixed yet
    - when's the {job} getting here
    - any news on the repair
    - {shop} has had my {object} for {duration} what's happening
    - did the part for the {brand} {appliance} come in
    - can i collect the {vehicle} {date}
    - engineer was due at {time} where is he
    - repair ticket {number} status
    - has {company} sorted my {relative}'s boiler
    - how far along is {full_name} with the {room}
    - will the {instrument} be ready before {festival}
    - check progress on the job at {address}
    - what did the garage in {district} find
    - are they still waiting on parts from {country}
    - {clothing} alterations done or not
- intent: repair_quote
  samples: 30
  templates: |
    - how much to fix a {brand} {appliance}
    - get {number} quotes for painting the {room}
    - is it even worth repairing
    - what does a {job} charge per hour in {city}
    - estimate for new brakes on a {vehicle}
    - {full_name} wants {amount} for the job is that fair
    - cost of laying {material} in the {room}
    - call out fee on {festival}
    - ask {shop} what they'd want to mend my {object}
    - ballpark for moving house from {city:origin} to {city:destination}
    - could i get the {appliance} installed for under {amount}
    - {job} rates {district}
    - price up removing a {plant} from my {relative}'s garden
    - what would {duration} of a {job} come to
    - i'd like a quote from {company} before {date}
- intent: device_troubleshoot
  samples: 30
  templates: |
    - why (won't|doesn't) my {appliance} (start|work|turn on)
    - {brand} {appliance} error {number}
    - it keeps beeping what do i do
    - the {room} {appliance} is flashing {colour}
    - how do i reset a {brand} {appliance}
    - {app} freezes every time i open it
    - my {appliance} smells of burning on {mode}
    - {setting} won't change on the {appliance} any idea
    - since the update {date} the {appliance} cuts out after {duration}
    - there's {food} stuck in the {appliance} how do i get it out
    - wifi is useless in the {room} how can i fix it
    - {first_name} spilled {drink} on the laptop help
    - the {appliance} never gets to {temperature} what's wrong
    - walk me through unblocking the {appliance}
    - battery dies at {percent} why
- intent: car_service_book
  samples: 30
  templates: |
    - book the {brand} in for a service {date}
    - oil change {nearness} {time}
    - the car needs its inspection arrange it
    - get new tyres fitted before we drive to {city}
    - {vehicle} wash and valet at {address}
    - schedule my {relative}'s car with the {district} dealer
    - {weather} is coming so book winter tyres
    - can the garage collect it from {org} at {time}
    - {ordinal} annual service for the {colour} {brand}
    - have {full_name} do the brakes {date} and lend me a car
    - {ranking} place for a wheel alignment book me in
    - it's been {duration} since the last service set one up
    - windscreen chip appointment with {company}
    - i'll drop the {vehicle} off {date} reserve a slot
    - full service up to {amount} go ahead
- intent: roadside_help
  samples: 30
  templates: |
    - i've broken down on {address}
    - flat tyre near {landmark} send help
    - the car won't start get someone out
    - need a tow from {district:origin} to {city:destination}
    - {colour} {brand} dead battery {shop} car park
    - my {relative} ran out of fuel outside {city} call roadside
    - locked the keys in the {vehicle} at {transit}
    - we're stuck in the {weather} with {number:party} people get recovery
    - ask {company} for a breakdown truck
    - hit a {animal} and the car's not drivable
    - smoke from the bonnet about {duration} from {city}
    - can a patrol reach me at junction {number} before {time}
    - {vehicle} in a ditch somewhere in {region}
    - put the wrong fuel in at the station on {address} send someone
    - {first_name} needs a jump start at {org}
- intent: cleaner_book
  samples: 30
  templates: |
    - book a cleaner for {duration} {date}
    - {room} and {room} deep clean {time}
    - this place is a tip hire someone
    - get {first_name} to come and clean {repeat}
    - end of tenancy clean at {address}
    - someone to shampoo the {material} rug for under {amount}
    - my {relative} needs a housekeeper in {district}
    - window cleaner before {festival} please
    - have my {clothing} and {clothing} collected for dry cleaning
    - {drink} all over the sofa book an upholstery clean
    - use {app} to get {number} cleaners in
    - laundry pickup {date} back by {time:return}
    - can a professional scrub out the {appliance}
    - while we're in {city} have the house cleaned
    - {ranking} maid service {nearness} book it
- intent: salon_book
  samples: 30
  templates: |
    - book a haircut {date} {time}
    - get me in with {first_name} at {shop}
    - my roots need doing make an appointment
    - {duration} {body_part} massage {nearness}
    - nails for me and my {relative} before {festival}
    - i want to go {colour} book a colourist in {district}
    - barber on {address} next free slot
    - {shop} facial {date} under {full_name}
    - spa day for {number:party} up to {amount} each
    - the {animal} needs grooming book him in
    - can {first_name} do a trim after {time}
    - wedding's {date} so reserve hair and makeup in {city}
    - standing blow dry {repeat}
    - {ranking} salon near {org} lunchtime appointment
    - beard tidy in {duration} if they've space
- intent: outage_report
  samples: 30
  templates: |
    - report a power cut at {address}
    - the internet's down let {company} know
    - we've got no water tell someone
    - no signal in {district} since {time} log a fault
    - street light out by {shop} report it
    - the {weather} brought a cable down near {landmark}
    - my {relative} in {city} has had no heating for {duration} report that
    - bins weren't collected {date} tell the council
    - flag a pothole on {address}
    - lift's stuck on the {ordinal} floor notify the building
    - {channel} has no picture raise it with {company}
    - can you report the broken escalator at {transit}
    - burst main outside {org}
    - supply drops {repeat} around {time} file a report
    - all of {district} is dark report the outage
- intent: complaint_file
  samples: 30
  templates: |
    - i want to complain (to|about) {company}
    - the {job} was rude to my {relative} make a complaint
    - get me a manager this is unacceptable
    - {shop} overcharged me {amount} raise it with them
    - file a grievance about {full_name} at {org}
    - we sat at {transit} for {duration} claim compensation
    - noise from {address} until {time} again complain for me
    - {ordinal} time my {object} has gone missing escalate it
    - tell {app} support i'm not happy with {date}'s driver
    - there was a hair in my {food} at {shop} put in a complaint
    - formal complaint {company} lost my {clothing}
    - can you dispute the {percent} price rise
    - {brand} refused to honour the warranty take it further
    - our room in {city} was filthy write to head office
    - open a case against the {venue} in {district}
- intent: parcel_send
  samples: 30
  templates: |
    - post this {object} to my {relative} in {city}
    - book a courier from {address:origin} to {org:destination}
    - i've got a package to send
    - ship a {instrument} to {country} insured for {amount}
    - {company} collection {date} {number} boxes
    - get these papers to {full_name} by {time}
    - {ranking} postage to {region} buy the label
    - sold the {clothing} on {app} arrange shipping
    - can a bike take {first_name} her {object} within {duration}
    - mail the {festival} cards first class
    - {quantity} of {food} going to {city} keep it chilled
    - recipient {full_name} {address} signed for
    - have someone pick up a parcel from {shop:origin} and take it to {district:destination}
    - fragile it's {material} send it overnight
    - send my luggage ahead to {shop:destination}
- intent: assistant_identity
  samples: 30
  templates: |
    - (who|what) are you [exactly]
    - what's your name
    - are you a real person or a machine
    - were you made by {company}
    - do you come from {country}
    - how old are you my {relative} wants to know
    - is your name {first_name}
    - are you the same one that's in the {room} {appliance}
    - tell {first_name} a bit about yourself
    - you sound like {actor} is that who you are
    - did you exist back in {era}
    - are you like the computer in {film}
    - is your birthday {date}
    - so do you live inside the {appliance}
    - have you got a {relative}
- intent: assistant_abilities
  samples: 30
  templates: |
    - what can you do
    - are you able to control a {brand} {appliance}
    - do you (speak|understand|know) {language}
    - do you work with {app}
    - what sort of things can i ask about {topic}
    - would you still function in {country}
    - are you any good at {subject}
    - how could you be useful to a {job}
    - help i don't know what to say to you
    - can you tell my voice from {first_name}'s
    - what features do you have in the {vehicle}
    - explain to my {relative} how to use you
    - learnt any new tricks since {date}
    - is ordering from {shop} something you support
    - give me {number} examples of commands
- intent: assistant_tastes
  samples: 30
  templates: |
    - do you like {food}
    - what's your favourite {work_kind}
    - {singer} or {singer} who do you prefer
    - what do you do for fun
    - have you ever been to {city}
    - are you a {animal} person
    - what did you think of {film}
    - do you support {team}
    - if you could drink would you try {drink}
    - is {colour} your colour
    - how do you feel about {weather}
    - what are you doing for {festival}
    - be honest do you enjoy {music_genre}
    - i love {sport} how about you
    - would you rather be a {job} or a {job}
- intent: assistant_voice
  samples: 30
  templates: |
    - (speak|talk) (slower|faster|more clearly)
    - use a {nationality} accent
    - switch your language to {language}
    - can you sound more like {actor}
    - my {relative} can't follow you slow down {percent}
    - try the {ordinal} voice
    - whisper after {time}
    - in the {room} answer in {language}
    - i'm tired of this voice change it
    - be a bit more {mood} when you talk
    - talk to {first_name} in {language} and me in {language}
    - voice number {number} please
    - keep your answers short until {date}
    - stop speaking {language:old} go back to {language}
    - do the {cartoon} voice for the kids
- intent: assistant_rename
  samples: 30
  templates: |
    - i'm going to call you {first_name}
    - change your name to {first_name}
    - i want a different wake word
    - from now on you answer to {word}
    - {first_name} that's your new name
    - can the {room} one be called {first_name}
    - my {relative} is also {first_name:old} so you need another name
    - wake up when i say {word} instead
    - you're {first_name} until {date} ok
    - let's name you after {person}
    - rename yourself {first_name:old} no {first_name}
    - the kids want you to be called {animal}
    - set the wake phrase in the {vehicle} to hey {first_name}
    - how about we call you {full_name}
    - stop responding to {first_name:old} use {first_name}
- intent: user_introduce
  samples: 30
  templates: |
    - my name is {full_name}
    - call me {first_name}
    - learn my voice
    - i'm {first_name} and i live in {city}
    - just so you know i'm a {job} at {company}
    - this is my {relative} {first_name} say hello and remember her
    - {first_name} here not {first_name:other}
    - my birthday's {date} keep that in mind
    - home is {address} {city}
    - i'm allergic to {food} remember that about me
    - you should know i'm a {team} fan
    - it's {full_name} speaking i'm new here
    - i'm {nationality} but i grew up in {country}
    - we have a {animal} called {first_name:pet}
    - i study {subject} at {org} put that in my profile
- intent: assistant_privacy
  samples: 30
  templates: |
    - are you (always listening|recording me)
    - do you share what i say with {company}
    - what do you know about me
    - can my {relative} see my requests
    - is my voice stored in {country}
    - did you record us at {time} {date}
    - does {app} get my location from you
    - do you keep things longer than {duration}
    - is the {room} microphone live right now
    - who else hears it when i ask about {symptom}
    - i mentioned {object} and then saw an ad was that you
    - what data have you got on {first_name}
    - how safe are my {org} details with you
    - could {full_name} find out what i searched
    - does the {appliance} camera watch me
- intent: history_erase
  samples: 30
  templates: |
    - forget what i just said
    - delete everything i asked {date}
    - wipe the last {duration} of recordings
    - erase my searches about {symptom}
    - i don't want my {relative} seeing i looked up {object} clear it
    - remove {first_name}'s voice profile
    - {room} speaker history delete
    - forget that i live at {address}
    - {repeat} purge my voice history
    - clear whatever you heard between {time:start} and {time:end}
    - can you unlearn that i like {singer}
    - take {shop} out of my recent places
    - i'm selling the {appliance} wipe my data from it
    - scrub our conversation about {full_name}
    - drop all you know about the {city} trip
- intent: assistant_praise
  samples: 30
  templates: |
    - (thanks|thank you|cheers) [so much|a lot]
    - you're brilliant you know that
    - that {food} recipe was spot on
    - good call on the {clothing} it did turn cold
    - {shop} was a great suggestion thanks
    - my {relative} thinks you're wonderful
    - you saved me {amount} nice one
    - well done we got to {transit} with {duration} to spare
    - i'd never have remembered to {errand} without you
    - you're better than {app}
    - your {language} is really good
    - appreciate the warning about the {weather}
    - {first_name} loved the {object} you picked
    - i passed {subject} thanks to you
    - perfect {song} was just what i needed
- intent: assistant_scold
  samples: 30
  templates: |
    - you're (useless|not listening|so slow) today
    - i said {city} not {city:heard}
    - that's not what i asked for
    - why did you call {first_name:heard} i wanted {first_name}
    - you told me no {weather} and i got soaked
    - {ordinal} time you've got that wrong
    - nobody asked you to turn on the {appliance}
    - you woke my {relative} at {time} for nothing
    - wrong {singer} isn't even close to what i said
    - your directions to {landmark} cost me {duration}
    - how do you get {food:heard} from {food}
    - even {app} understands me better
    - you never reminded me to {errand}
    - {shop} was closed thanks for nothing
    - stop butting in when i'm talking to {first_name}
- intent: assistant_repeat
  samples: 30
  templates: |
    - (say that again|come again|pardon)
    - what was the {ordinal} one again
    - sorry did you say {time} or {time}
    - repeat the bit about {city}
    - the {appliance} was too loud i missed that
    - once more for my {relative}
    - was that {amount} i didn't catch it
    - go back to what you said after {food}
    - {first_name} was talking over you start again
    - can you repeat it in {language}
    - {address} did i hear that right
    - run the last {number} steps by me again
    - you said something about {weather} what was it
    - hang on which day {date}
    - tell me that name again {full_name} was it
- intent: assistant_greet
  samples: 30
  templates: |
    - (hello|hi|hey) [there]
    - good morning how are you
    - happy {festival} to you
    - i'm back from {city} did you miss me
    - {first_name} says hi
    - evening it's been a long day at {org}
    - how have you been since {date}
    - greetings from {country}
    - anybody home in that {appliance}
    - morning lovely {weather} we're having
    - long time no see it's been {duration}
    - hiya just got in from {sport}
    - it's {time} and i can't sleep you there
    - hello from me and my {relative}
    - how's your {date} going
- intent: assistant_farewell
  samples: 30
  templates: |
    - (bye|goodbye|good night) [then|for now]
    - see you {date}
    - that's all i needed you can go
    - i'm off to {org} catch you later
    - talk again in {duration}
    - night night speak at {time}
    - leaving for {country} look after the place
    - got to run {first_name} is here
    - have a nice {festival} bye
    - right time to {errand} so long
    - say goodbye to my {relative}
    - i'm going to watch {series} now later
    - my {vehicle} is here cheerio
    - we're done chatting my {food} is getting cold
    - signing off until i'm back from {city}
