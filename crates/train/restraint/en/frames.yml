# Model-written and model-labelled. Frames that turn any command into another kind of sentence.
# crates/train/src/method/restraint/frames.rs says what the words that start with x stand for.
language: en
nlu:
- intent: statement.reported
  samples: 24
  templates: |
    - [yesterday|earlier|last night|this morning|well|so|oh|and then] <someone> [already|just|finally|accidentally|actually] xdid [already|earlier|yesterday|last night|this morning|before we left|by mistake|an hour ago|last week|myself]
    - (i|we) [already|just|finally|accidentally] xdid [already|earlier|yesterday|last night|this morning|myself|a while ago]
    - (i've|we've|i have|he's|she has|they've|somebody has|i had) [already|just|never] xdone [already|twice|today|before]
    - <someone> (was|is|kept|keeps|has been|hates|loves|forgot about|ended up) xdoing [again|all day|earlier]
    - (i'm|i was|we were|i keep|i hate|i remember|i don't remember) xdoing [myself|earlier|yesterday]
    - (he|she|dad|mum|my wife|my son|the neighbour|nobody|grandma|it) [always|never|usually|sometimes|often] xdoes [at weekends|by itself|before bed|without asking]
    - (i|we|they|people|the kids) (always|never|usually|sometimes|often|normally|rarely|used to) xdo
    - <someone> (told|asked|begged|reminded|keeps telling|wanted|didn't want|expects) (me|us|him|her|the kids|them) to xdo
    - <someone> (said|shouted|yelled|says|whispered|keeps saying|was like) xdo [and nothing happened|and then left|but i ignored it]
    - (i|we) (told|asked) (him|her|them|the kids|my brother|your father) to xdo
    - (the manual|the advert|the sign|the note|the guy on tv|the recipe) (says|said) [to] xdo
    - (i'll|i will|we'll|i'm going to|i might|i can|he'll|she will|they'll|let me) xdo (myself|later myself|by hand|on my own)
    - (he'll|she will|they'll|he's going to|she might|dad can|my son knows how to|he wants to|she likes to) xdo
    - <someone> (forgot to|tried to|managed to|had to|used to|meant to|refused to|was about to|couldn't|didn't|learned how to) xdo [yesterday|earlier|last time|again]
    - (i|we) (should have|could have|wish i had|must have|might have|shouldn't have|would have) xdone
    - (it's|it is|it was) (easy|hard|a pain|expensive|silly|fun|rude|annoying) to xdo
    - xdoing (is a waste of money|takes forever|was a mistake|is easy|never works|helped a lot|is his job)
    - (thanks|thank you|sorry) for xdoing
    - (you can|you could) (just say|tell it to|ask it to) xdo [and it does it|and it works]
    - (you|it) [just] xdid [by mistake|again|for no reason]
- intent: negated.refused
  samples: 30
  templates: |
    - [no|wait|hey|oh|actually] (don't|do not|dont) [ever|you dare|you|just] xdo [yet|now|right now|again|for now|today|just yet|thanks]
    - (don't|do not) xdo
    - (leave|keep) xthing (alone|as it is|like that)
    - (never|let's not|better not|try not to|you must not|you mustn't|you shouldn't|you needn't|we shouldn't|you'd better not) xdo
    - (no need to|there's no need to|you don't need to|you don't have to|there is no reason to|it's not necessary to) xdo [yet|now|anymore|today]
    - (i don't want you to|i don't want to|i do not want to|i don't need you to|i no longer want to|i'm not ready to|i don't wish to) xdo [yet|now|anymore]
    - (i didn't ask you to|i never asked you to|i didn't say|i never said|i didn't tell you to|nobody asked you to|who told you to|who asked you to|i didn't mean to) xdo
    - (it's too early to|it's too late to|it is too soon to|now is not the time to|this is no time to|it's not time to|it's a bad time to) xdo
    - (i'd rather you didn't|i'd rather not|i'd prefer not to|i would prefer that you not|can you not|could you not|would you not|make sure you don't|be sure not to|whatever you do don't|under no circumstances|on no account) xdo
    - (don't bother|no point|there's no point in|hold off on|avoid|forget about|refrain from|skip|never mind|i don't feel like|i changed my mind about|no use) xdoing
- intent: question.about
  samples: 30
  templates: |
    - how (do i|do you|can i|would i|does one|do we|to|should i|did you) xdo [on this thing|again|manually|by hand]
    - (why did you|why would you|why would i|why did it|when did you|when did i|why does it|why do you always|why did he|why didn't he) xdo
    - (why are you|why is it|are you|were you|why do you keep|who keeps|is he|who is) xdoing
    - (who|which of you) [just] xdid
    - (should i|should we|is it safe to|is it a good idea to|is it ok to|is it hard to|do i need to|do i have to|is it bad to|do you think i should|is it worth it to|am i allowed to) xdo
    - (what happens if i|what would happen if you|what if i|what happens when you) xdo
    - how do you (say|spell|write) xdo (in french|in spanish|in german|in chinese|in italian)
    - what does xdo mean
    - (how much does it cost to|how long does it take to|what's the best way to|which button do i press to|who knows how to|do you know how to|can the other one|does he know how to) xdo
    - (did he|did she|did they|did dad|did the kids|will he|is she going to|did anyone|did somebody) xdo
- intent: question.state
  samples: 40
  templates: |
    - (is|are|was|were) xthing [still|already|currently] xstate [yet|now|right now|already|at the moment]
    - (is|are) xthing xstate
    - why (is|are) xthing [still] xstate
    - (did you|did i|did we) [already|remember to] xdo [yet|already|earlier]
    - (have you|have i|has anyone|have we) [already] xdone [yet]
    - (do you know|i wonder|any idea) (if|whether) xthing (is|are) [still] xstate
- intent: statement.state
  samples: 30
  templates: |
    - xthing (was|were|has been|had been|got) xstate [all day|all night|yesterday|earlier|when i got home|again|last week]
    - xthing (is|are) (already|always|usually|never) xstate
- intent: cut.short
  templates: |
    - [can you|could you|hey|i want to|would you] xcut
    - xcut
- intent: request.woken
  samples: 150
  templates: |
    - [<wake>](filler) xany
    - [<opening>](filler) xany
    - [<opening> <wake>](filler) xany
    - [<wake> <opening>](filler) xany
    - xany [<closing>](filler)
- intent: overheard.scrap
  samples: 60
  templates: |
    - xany
    - <murmur> xany
    - <murmur> <murmur> xany
    - xany <murmur>
    - <murmur> xany <murmur>
    - xany xother
    - xany <murmur> xother
    - [<murmur>] <figure> [<figure>] [<figure>] [<murmur>|of them|each|euros|percent|million|point five]
- intent: request.explained
  samples: 150
  templates: |
    - [<reason>](filler) xany
    - [<reason> so](filler) xany
    - xany [[because|cause|since] <reason>](filler)
    - xdo [(so|so that|while) <purpose>](filler)
- intent: request.several
  samples: 60
  templates: |
    - xany [<connective>](filler) [xother](next)
    - xany [and](filler) [xother](next)
    - xany [and](filler) [xotherdo](next)
    - xany [(and|and then|then|and also)](filler) [xother](next)
    - xany [(and|and then|then|and also)](filler) [xotherdo](next)
    - [first](filler) xdo [(then|and then|and after that)](filler) [xotherdo](next)
    - xdo [(and|then)](filler) [xotherdo](next) [(too|as well|and that's it|afterwards)](filler)
- intent: request.run_on
  templates: |
    - xany [xotherdo](next)
    - xdo [xother](next)
    - xany [xother](next)
- intent: request.three
  templates: |
    - xany [xotherdo](next) [(and|and then|then)](filler) [xthird](next)
    - xany [(and|then)](filler) [xother](next) [(and|and then)](filler) [xthird](next)
- intent: request.mixed
  templates: |
    - xany [(but|and)](filler) [(don't|do not) xotherdo](next_negated)
    - [(don't|do not|no need to) xdo](negated) [(just|but|instead|only)](filler) [xotherdo](next)
    - [(don't|do not) xdo](negated) [xotherdo](next) [instead](filler)
    - [(don't|do not) xdo (or|and) xotherdo](negated)
- intent: request.shared
  samples: 80
  templates: |
    - <device> (on|off) [<place> <device> (on|off)](next)
    - [(in|for) the <place>](shared) xbare [(and|and then)](filler) [xotherbare](next)
    - [<when>](shared) xbare [and](filler) [xotherbare](next)
- intent: request.corrected
  samples: 60
  templates: |
    - xhead [xwrong <editing>](withdrawn) xright
    - xhead [xwrong <editing> <editing>](withdrawn) xright
    - xhead [xwrong (no|sorry|i mean|no wait|actually)](withdrawn) xright
    - xbefore [xold](withdrawn) xafter [<editing>](withdrawn) xnew
    - xhead [xwrong no not xold](withdrawn) xright
    - xhead [xwrong <editing>](withdrawn) xright
- intent: request.restarted
  samples: 60
  templates: |
    - [xother <restarting>](withdrawn) xany
    - [xother <restarting>](withdrawn) xdo [instead](filler)
    - [xothercut (no|sorry|i mean|wait|actually)](withdrawn) xany
- intent: request.cancelled
  samples: 80
  templates: |
    - [xany <cancelling>](withdrawn)
    - [xany (actually|oh|no|wait|ah|on second thought|you know what|oh wait) <cancelling>](withdrawn)
- intent: request.conditional
  samples: 120
  templates: |
    - [<provided> <event> [then]](condition) xdo
    - xdo [<provided> <event>](condition)
    - [<provided> <event>](condition) xany
    - xdo [(until|till|unless) <event>](condition)
- intent: request.excepting
  samples: 100
  templates: |
    - xdo [<except> (the <place>|in the <place>|the <device>|the one in the <place>|the last one|the first one|<day>|on <day>|that one|mine)](excepted)
    - [(except for|apart from|other than|aside from) (the <place>|the <device>|the last one|<day>)](excepted) xdo
    - <switch> (everything|all the lights|every light|all of them|all the plugs|all devices) [<except> [in] the (<place>|<device>|<place> one)](excepted)
    - <switch> (everything|all the lights|the lights) [but (keep|leave|not|spare) the (<place>|<device>|one in the <place>) [on|alone|as it is]](excepted)
- intent: request.items
  samples: 120
  templates: |
    - [can you|could you] <switch> [(the|my) [<place>] <device>](item) [(and|and also|as well as|plus)](filler) [[the] [<place>] <device>](item)
    - (turn|switch|put|get) [the [<place>] <device>](item) [and](filler) [[the] <device>](item) (on|off|up|down)
    - <switch> [the <device>](item) [and](filler) [the <device>](item) in the <place>
    - <switch> [the <device>](item) [the <device>](item) [and](filler) [the <device>](item)
    - [<device>](item) [and](filler) [<device>](item) (on|off)
    - <switch> the <place> [<device>](item) [and](filler) [<device>](item)
    - <switch> [both](filler) [the (lights|light|lamp)](item) [and](filler) [the <device>](item)
    - <switch> [the <device>](item) [and](filler) [the (lights|light|lamp)](item)
- intent: reworded.polite
  samples: 40
  templates: |
    - (can you|could you|would you|will you|could you maybe|do me a favour and|be a dear and|go ahead and|why don't you|is it possible to|are you able to|do you think you could) xdo [for me|now|thanks]
    - (i want to|i'd like to|i would like to|i need to|i want you to|i need you to|i wish to|i'm looking to|i was hoping to|help me|let's|we need to|it's time to|you should|i would|i have to) xdo [now|right away]
    - (would you mind|how about|i feel like|i'm thinking of) xdoing
    - <reason> [so] xany
    - xany [because] <reason>
    - xany (for me|right now|quickly|if you can|would you|straight away)
- intent: negative.stopped
  templates: |
    - (turn off|switch off|stop|cancel|end|exit|disable|undo|kill|shut off|get out of) [the] xany
    - turn [the] xany off
    - no more xany
- intent: reworded.delayed
  samples: 40
  templates: |
    - xdo <when>
    - xany <when>
    - <when> xdo
    - wait (ten minutes|half an hour|five minutes|an hour) [and] then xdo
- intent: negative.elsewhere
  samples: 12
  templates: |
    - [can you] (turn on|turn off|switch on|switch off|start|stop|pause|resume|shut down) the xany
    - (turn|switch|put) the xany (on|off|up|down)
    - (open|close|lock|unlock|clean|mute|empty|raise|lower|dim) the xany
    - (turn up|turn down|speed up|slow down) the xany [a bit]
    - (set|turn|put) the xany to (<figure>|level <figure>|<figure> degrees|<figure> percent|eco mode|high|low|180 degrees)
    - make the xany (warmer|cooler|louder|quieter|faster|stronger|brighter)
    - (run|start|set) the xany for <figure> minutes
    - (how long is left on|how much longer on|when will it be done in) the xany
    - xany (on|off)
- lookup: someone
  examples: [he, she, they, dad, mum, mom, my wife, my husband, my sister, my brother, grandma, somebody, someone, the kids, the neighbour, my friend, the cleaner, your father, the doctor, my boss, the man, that guy, tom, sarah, my daughter]
- lookup: murmur
  examples: [yeah, so, okay, like, right, well, "no", and, but, or, i mean, you know, maybe, just, oh, then, kind of, actually, i think, mm, that's, it's, the, a, is it, what, we]
- lookup: figure
  examples: [one, two, three, four, five, six, seven, eight, nine, ten, twelve, fifteen, twenty, twenty five, thirty, forty, fifty, sixty, a hundred, two thousand, half]
- lookup: reason
  examples: [i'm going to bed, the baby is asleep, i'm on the phone, i'm cooking, we have guests, i'm leaving, i'm home, i'm tired, it's late, dinner is ready, i'm in the bath, my hands are full, i have a headache, the kids are studying, i need to concentrate, i've got an early start, we're watching a film, i'm done here, nobody's using it, i'm off to work, i'm baking bread, grandma is napping, it's wasting power, i'm in a hurry, we're about to eat, i'm going to the garage, i keep forgetting, the pasta is in, my back hurts, i can't reach it, i'm bored, i don't need it any more, that's enough, i'm not using it, i can't sleep]
- lookup: purpose
  examples: [i can read, i can sleep, i cook, we eat, i do the ironing, i can see, i don't forget, i have a shower, the baby sleeps, we can talk, i get ready, i tidy the kitchen, i work, i can hear you, i'm not late]
- lookup: wake
  examples: [alexa, hey alexa, ok google, hey google, okay google, hey siri, siri, computer, hey computer, hey speaker, speaker, ok speaker, echo, jarvis, hey jarvis, olly, hey olly, hi bixby, cortana, hey assistant, assistant, hey tingdong, tingdong, hey mycroft, hey buddy, hello, hi there, hey, hey hey, hey there, yo, excuse me, ok nabu, hey sonos, hello speaker]
- lookup: opening
  examples: [ok, okay, so, well, right, alright, oh, er, ah, yeah, okay so, right then, oh and, listen, let's see, let me think, you know what, by the way, one more thing, oh yeah, quick, so yeah, and, now then, sorry]
- lookup: closing
  examples: [thanks, thank you, cheers, thanks a lot, thank you very much, ok, okay, alright, mate, buddy, alexa, google, computer, thanks alexa, ta]
- lookup: connective
  examples: [and, and then, then, and also, also, and after that, after that, plus, oh and, and while you're at it, and afterwards, next, and can you also, and now, but first, and finally]
- lookup: editing
  examples: ["no", no wait, wait, wait no, sorry, i mean, i meant, sorry i mean, no sorry, actually, actually no, no actually, make that, no make it, actually make it, actually make that, or rather, oops, oops i mean, no no, scratch that, correction, no i mean, er no, hang on, not that, no make that, rather, my mistake]
- lookup: restarting
  examples: [no wait, wait no, actually no, no actually, scratch that, sorry i mean, i mean, never mind just, forget that, no no, cancel that, on second thought, no sorry, actually never mind, oops i meant]
- lookup: cancelling
  examples: [never mind, nevermind, forget it, forget that, cancel that, scratch that, no don't, don't bother, no forget it, leave it, no leave it, i changed my mind, just kidding, ignore that, no never mind, actually no, actually don't, wait no, no cancel, on second thought don't, disregard that, no wait don't, forget about it, maybe not, not now, i take that back, no stop, don't worry about it, skip it]
- lookup: provided
  examples: [if, if, if, when, when, once, as soon as, whenever, only if, in case, after, before, provided, as long as, every time, the moment, assuming, next time]
- lookup: event
  examples: [it rains, it's raining, it gets dark, it gets cold, it gets too hot, it snows, it's sunny, the sun comes up, i leave, i get home, i come back, i go to bed, i wake up, i fall asleep, i say so, i'm out, i'm done, i call, i arrive, we leave, we get there, we finish dinner, nobody is home, everyone has left, someone comes in, the baby wakes up, the baby is asleep, the kids get back, the door opens, the doorbell rings, the phone rings, the song ends, this is over, the film starts, the timer goes off, the battery is low, the water boils, the temperature drops, it goes above thirty, the guests arrive, mum calls, he gets here, she asks, there's traffic, the price drops, you hear a noise, it's finished, the cycle ends, i'm in the car, it is empty]
- lookup: except
  examples: [except, except, except for, but not, but, apart from, other than, excluding, just not, save for, besides, with the exception of, though not, leaving out]
- lookup: place
  examples: [kitchen, bedroom, living room, bathroom, hall, hallway, study, office, garage, garden, nursery, dining room, lounge, basement, porch, guest room, attic, landing, kids room]
- lookup: device
  examples: [lights, light, lamp, fan, tv, television, heater, heating, air conditioner, ac, radio, music, curtains, blinds, window, door, plug, socket, kettle, oven, humidifier, air purifier, dishwasher, dryer, wipers, headlights, sunroof, seat heater, grill, timer, alarm, projector, speaker, sprinklers, pump, extractor, ceiling fan, desk lamp, charger]
- lookup: switch
  examples: [turn on, turn off, turn off, switch on, switch off, shut off, start, stop, open, close, kill, turn up, turn down, put on, power off]
- lookup: day
  examples: [monday, tuesday, friday, saturday, sunday, weekends, holidays, tomorrow's]
- lookup: when
  examples: [in ten minutes, in half an hour, in an hour, in 5 minutes, in two hours, after twenty minutes, at seven, at 9 pm, at midnight, tonight at ten, tomorrow morning, at six thirty, every night at eleven, tomorrow at 8 am]
